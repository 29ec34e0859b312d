# Model-written; not reviewed by a clinician.
name: Breast cancer
synonyms: [Breast carcinoma, Invasive ductal carcinoma, Infiltrating ductal carcinoma, Invasive lobular carcinoma,
  Carcinoma of the breast, Lobular carcinoma, Invasive breast cancer, Metastatic breast cancer]
icd10cm: C50.919
urgency: urgent
department: oncology
summary: >-
  A woman over 50 finds a painless, hard, irregular, poorly mobile breast lump, most often in the upper outer quadrant.
  There may be skin dimpling, nipple retraction, bloody discharge and firm axillary nodes. Family history, nulliparity,
  early menarche and hormone therapy raise the risk. Mammography shows a spiculated mass with clustered
  microcalcifications. Core biopsy shows invasive malignant ducts or single-file cells in a fibrous stroma.
per_100k: 85
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.12, middle: 0.75, old: 1}
female_share: 0.99
course: [weeks, months]
findings:
  breast_lump: 0.92
  hard_breast_lump: 0.62
  suspicious_mammogram: 0.48
  breast_microcalcifications: 0.32
  axillary_lymphadenopathy: 0.38
  breast_skin_dimpling: 0.28
  nipple_retraction: 0.25
  invasive_breast_histology: 0.42
  spiculated_lesion: 0.25
  postmenopausal: 0.48
  family_cancer: 0.32
  nulliparity: 0.18
  long_oestrogen_exposure: 0.14
  bloody_nipple_discharge: 0.08
  weight_loss: 0.14
  bone_pain: 0.08
  breast_pain: 0.08
  mobile_breast_lump: 0.06
  fever: 0.01
  peau_d_orange: 0.06
  breast_swelling: 0.08
settled_by: [Core needle biopsy, Diagnostic mammography and ultrasound]
treatments: [surgery, radiotherapy, chemotherapy, medication]
