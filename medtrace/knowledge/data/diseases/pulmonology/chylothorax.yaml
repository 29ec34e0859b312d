# Model-written; not reviewed by a clinician.
name: Chylothorax
synonyms: [Chylous pleural effusion, Thoracic duct leak]
icd10cm: J94.0
urgency: urgent
department: pulmonology
summary: >-
  Days after esophageal or cardiac surgery or chest injury, or with lymphoma, a patient becomes gradually breathless
  without fever or pleuritic pain, often once feeding resumes. One lung base is dull with decreased breath sounds.
  Imaging shows a large effusion. The drained fluid is milky white, a lymphocytic exudate with triglycerides above 110
  mg/dL and chylomicrons.
per_100k: 1
age: {newborn: 1, infant: 0.4, child: 0.15, teen: 0.1, young: 0.3, middle: 0.7, old: 0.9}
female_share: 0.47
course: [days, weeks]
findings:
  milky_pleural_fluid: 0.88
  cxr.effusion: 0.98
  exudative_pleural_fluid: 0.75
  dyspnoea: 0.85
  progressive_dyspnoea: 0.45
  dullness_to_percussion: 0.72
  reduced_breath_sounds: 0.8
  reduced_fremitus: 0.4
  recent_surgery: 0.5
  cardiac_surgery: 0.25
  cancer: 0.3
  chest_trauma: 0.08
  cough: 0.28
  lymphopenia: 0.35
  low_albumin: 0.35
  weight_loss: 0.2
  fever: 0.05
  pleuritic_chest_pain: 0.06
settled_by: [Thoracentesis with triglycerides, Chest CT]
treatments: [interventional, supportive, surgery]
