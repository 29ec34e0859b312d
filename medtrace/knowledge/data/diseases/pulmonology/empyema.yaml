# Model-written; not reviewed by a clinician.
name: Pleural empyema
synonyms: [Empyema, Empyema thoracis, Thoracic empyema, Pyothorax, Complicated parapneumonic effusion]
icd10cm: J86.9
urgency: urgent
department: pulmonology
summary: >-
  A patient with recent pneumonia, often with alcohol use or poor dentition, has fever that persists despite
  antibiotics, pleuritic pain, cough and weight loss. One lung base is dull to percussion with decreased breath sounds
  and fremitus. Imaging shows a loculated effusion with thickened enhancing pleura. Thoracentesis yields turbid fluid or
  pus with pH below 7.2, low glucose, high LDH, neutrophils and bacteria.
per_100k: 10
age: {newborn: 0.05, infant: 0.2, child: 0.35, teen: 0.15, young: 0.3, middle: 0.7, old: 1}
female_share: 0.35
course: [days, weeks]
findings:
  fever: 0.82
  chills: 0.42
  cough: 0.72
  productive_cough: 0.48
  purulent_sputum: 0.3
  dyspnoea: 0.76
  progressive_dyspnoea: 0.38
  chest_pain: 0.68
  pleuritic_chest_pain: 0.6
  fatigue: 0.55
  malaise: 0.55
  night_sweats: 0.26
  weight_loss: 0.24
  appetite_loss: 0.38
  dullness_to_percussion: 0.76
  reduced_breath_sounds: 0.82
  reduced_fremitus: 0.48
  crackles: 0.3
  tachycardia: 0.56
  tachypnoea: 0.5
  hypoxaemia: 0.38
  alcohol_excess: 0.17
  poor_dentition: 0.16
  diabetes: 0.22
  leucocytosis: 0.82
  raised_crp: 0.97
  loculated_pleural_fluid: 0.66
  purulent_pleural_fluid: 0.64
  exudative_pleural_fluid: 0.88
  cxr.effusion: 0.97
  cxr.consolidation: 0.46
  cxr.pneumonia: 0.42
  cxr.infiltration: 0.38
  cxr.pleural_thickening: 0.32
  cxr.atelectasis: 0.36
  ecg.sinus_tachycardia: 0.42
  low_pleural_glucose: 0.8
  fever_despite_antibiotics: 0.4
  anaerobes: 0.2
  gram_positive_cocci: 0.35
  reduced_chest_expansion: 0.25
settled_by: ["Thoracentesis with pH, Gram stain and culture", Chest ultrasound or CT]
treatments: [antibiotics, interventional, surgery]
