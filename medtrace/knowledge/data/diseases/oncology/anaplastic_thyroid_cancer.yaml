# Model-written; not reviewed by a clinician.
name: Anaplastic thyroid carcinoma
synonyms: [Anaplastic thyroid cancer, Undifferentiated thyroid carcinoma]
icd10cm: C73
urgency: emergency
department: oncology
is_a: thyroid_cancer
summary: >-
  An elderly patient, often with an old goiter, has a neck mass that has enlarged rapidly over weeks, with hoarseness,
  difficulty swallowing, breathlessness or stridor and weight loss. The mass is rock hard and fixed, with enlarged
  cervical nodes. CT shows invasion of the trachea and lung metastases. Biopsy shows pleomorphic giant and spindle cells
  with many mitoses and necrosis.
per_100k: 0.2
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.25, old: 1}
female_share: 0.62
course: [weeks]
findings:
  rapidly_growing_neck_mass: 0.85
  neck_mass: 0.88
  hard_thyroid: 0.72
  thyroid_nodule: 0.62
  hoarseness: 0.65
  dysphagia: 0.65
  dyspnoea: 0.52
  stridor: 0.25
  weight_loss: 0.5
  neck_pain: 0.3
  cervical_lymphadenopathy: 0.52
  vocal_cord_paralysis: 0.25
  tracheal_deviation: 0.22
  multiple_lung_nodules: 0.25
  anaplastic_thyroid_cells: 0.78
  raised_calcitonin: 0.01
settled_by: [Core biopsy, CT of the neck and chest]
treatments: [radiotherapy, chemotherapy, surgery]
