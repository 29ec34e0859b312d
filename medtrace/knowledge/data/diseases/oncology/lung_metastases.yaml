# Model-written; not reviewed by a clinician.
name: Lung metastases
synonyms: [Pulmonary metastases, Metastatic lung disease, Secondary lung cancer]
icd10cm: C78.00
urgency: urgent
department: oncology
implies: cancer
summary: >-
  A patient with a known cancer of the colon, breast, kidney or testis, a melanoma or a sarcoma has cough,
  breathlessness, fatigue and weight loss, or no chest symptoms at all. Imaging shows multiple round, well-defined
  nodules of different sizes in both lungs, mostly peripheral and basal. Biopsy matches the primary tumor.
per_100k: 20
age: {newborn: 0, infant: 0.005, child: 0.01, teen: 0.03, young: 0.1, middle: 0.55, old: 1}
female_share: 0.5
course: [weeks, months]
findings:
  cancer: 0.88
  multiple_lung_nodules: 0.85
  cxr.nodule: 0.8
  cxr.mass: 0.3
  cough: 0.45
  dyspnoea: 0.45
  weight_loss: 0.5
  fatigue: 0.55
  appetite_loss: 0.35
  haemoptysis: 0.12
  chest_pain: 0.2
  cxr.effusion: 0.2
  chemotherapy: 0.35
  malignant_cells: 0.6
  multiple_liver_lesions: 0.2
  cavitation: 0.04
  fever: 0.06
settled_by: [Chest CT, Biopsy of a nodule]
treatments: [chemotherapy, radiotherapy, surgery, supportive]
