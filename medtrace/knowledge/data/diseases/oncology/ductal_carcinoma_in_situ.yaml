# Model-written; not reviewed by a clinician.
name: Ductal carcinoma in situ
synonyms: [DCIS, Intraductal carcinoma, Comedocarcinoma, Comedo ductal carcinoma in situ]
icd10cm: D05.10
urgency: urgent
department: oncology
summary: >-
  A woman in her fifties or sixties with no symptoms has clustered pleomorphic or linear branching microcalcifications
  on a screening mammogram. The breasts and axillae are usually normal on examination; a few have a small lump or bloody
  nipple discharge. Stereotactic core biopsy shows ducts filled with malignant cells, often with central comedo necrosis
  and calcification, confined by an intact basement membrane and myoepithelial layer.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.06, middle: 1, old: 0.9}
female_share: 0.99
course: [weeks, months]
findings:
  breast_microcalcifications: 0.9
  in_situ_breast_histology: 0.68
  suspicious_mammogram: 0.42
  postmenopausal: 0.52
  malignant_cells: 0.3
  family_cancer: 0.25
  breast_lump: 0.14
  bloody_nipple_discharge: 0.08
  nulliparity: 0.16
  axillary_lymphadenopathy: 0.01
  breast_skin_dimpling: 0.01
settled_by: [Stereotactic core biopsy, Diagnostic mammography]
treatments: [surgery, radiotherapy, medication]
