# Model-written; not reviewed by a clinician.
name: Non-small cell lung cancer
synonyms: [NSCLC, Nonsmall cell lung cancer, Non-small cell carcinoma, Large cell lung cancer]
icd10cm: C34.90
urgency: urgent
department: oncology
is_a: lung_cancer
summary: >-
  An older smoker has a lasting cough, hemoptysis, breathlessness or weight loss. CT shows a spiculated lung mass, often
  with enlarged nodes, and biopsy shows non-small cell carcinoma.
per_100k: 15
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.46
course: [weeks, months]
findings:
  smoking: 0.85
  cough: 0.6
  haemoptysis: 0.25
  dyspnoea: 0.45
  weight_loss: 0.45
  chest_pain: 0.28
  cxr.mass: 0.7
  spiculated_lesion: 0.45
  hilar_lymphadenopathy: 0.45
  malignant_cells: 0.7
  cxr.effusion: 0.2
  chemotherapy: 0.25
  fever: 0.06
settled_by: [CT of the chest, Biopsy, PET-CT]
treatments: [surgery, chemotherapy, radiotherapy, immunotherapy]
