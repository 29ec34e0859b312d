# Model-written; not reviewed by a clinician.
name: Cancer of unknown primary
synonyms: [Carcinoma of unknown origin, Metastatic cancer of unknown primary, Peritoneal carcinomatosis]
icd10cm: C80.1
urgency: urgent
department: oncology
implies: cancer
summary: >-
  Weight loss and pain lead to the finding of metastases in the liver, bones, lungs or nodes. Biopsy shows carcinoma,
  and no primary tumor is found.
per_100k: 8
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.5
course: [weeks, months]
findings:
  weight_loss: 0.65
  fatigue: 0.55
  malignant_cells: 0.8
  multiple_liver_lesions: 0.4
  lymphadenopathy: 0.4
  lytic_bone_lesion: 0.25
  multiple_lung_nodules: 0.28
  ascites: 0.15
settled_by: [Biopsy with immunohistochemistry, CT or PET-CT]
treatments: [chemotherapy, supportive]
