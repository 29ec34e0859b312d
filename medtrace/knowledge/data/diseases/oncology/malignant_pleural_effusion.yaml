# Model-written; not reviewed by a clinician.
name: Malignant pleural effusion
synonyms: [Pleural metastases, Pleural carcinomatosis, Metastatic pleural disease]
icd10cm: J91.0
urgency: urgent
department: oncology
summary: >-
  A patient with lung, breast or ovarian cancer or lymphoma has weeks of increasing breathlessness, dry cough, dull
  chest ache and weight loss without fever. One side of the chest is stony dull with decreased breath sounds and
  fremitus. Imaging shows a large unilateral effusion with pleural nodules. The fluid is a bloody, lymphocytic exudate
  that reaccumulates, and cytology shows malignant cells.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.01, young: 0.05, middle: 0.45, old: 1}
female_share: 0.55
course: [weeks]
findings:
  dyspnoea: 0.9
  exertional_dyspnoea: 0.66
  progressive_dyspnoea: 0.68
  orthopnoea: 0.16
  cough: 0.48
  dry_cough: 0.38
  chest_pain: 0.36
  pleuritic_chest_pain: 0.18
  weight_loss: 0.52
  fatigue: 0.58
  appetite_loss: 0.44
  fever: 0.07
  dullness_to_percussion: 0.82
  reduced_breath_sounds: 0.86
  reduced_fremitus: 0.55
  tracheal_deviation: 0.08
  tachypnoea: 0.38
  hypoxaemia: 0.38
  tachycardia: 0.28
  cancer: 0.78
  chemotherapy: 0.32
  smoking: 0.48
  exudative_pleural_fluid: 0.92
  bloody_pleural_fluid: 0.42
  malignant_cells: 0.64
  low_haemoglobin: 0.38
  cxr.effusion: 0.98
  cxr.atelectasis: 0.45
  cxr.mass: 0.25
  cxr.nodule: 0.24
  cxr.pleural_thickening: 0.26
  dx.breast_cancer: 0.22
  dx.lung_cancer: 0.3
  low_pleural_glucose: 0.25
  reduced_chest_expansion: 0.35
  transudative_pleural_fluid: 0.03
settled_by: [Thoracentesis with cytology, Chest CT]
treatments: [interventional, chemotherapy, supportive]
