# Model-written; not reviewed by a clinician.
name: Pneumonia
synonyms: [Community-acquired pneumonia, Bacterial pneumonia, Lobar pneumonia, Bronchopneumonia, CAP, Pneumococcal
  pneumonia, Streptococcus pneumoniae pneumonia, Klebsiella pneumonia, Staphylococcal pneumonia, PNA]
icd10cm: J18.9
urgency: urgent
department: pulmonology
term: cxr.pneumonia
summary: >-
  A patient has a few days of fever, shaking chills, cough with purulent or rust-colored sputum, pleuritic chest pain
  and shortness of breath; the elderly may be confused. There is tachypnea and focal crackles with bronchial breath
  sounds, egophony, increased fremitus and dullness. White count is elevated. Chest x-ray shows lobar consolidation with
  air bronchograms, and sputum often shows gram-positive diplococci.
per_100k: 800
age: {newborn: 0.3, infant: 0.6, child: 0.4, teen: 0.12, young: 0.15, middle: 0.3, old: 1}
female_share: 0.49
course: [days]
findings:
  cough: 0.87
  productive_cough: 0.62
  purulent_sputum: 0.45
  haemoptysis: 0.07
  fever: 0.77
  chills: 0.48
  dyspnoea: 0.66
  progressive_dyspnoea: 0.24
  chest_pain: 0.42
  pleuritic_chest_pain: 0.33
  sharp_chest_pain: 0.18
  fatigue: 0.62
  malaise: 0.55
  myalgia: 0.28
  appetite_loss: 0.35
  sweating: 0.2
  headache: 0.22
  confusion: 0.14
  wheeze: 0.13
  crackles: 0.66
  basal_crackles: 0.22
  bronchial_breathing: 0.22
  rhonchi: 0.2
  reduced_breath_sounds: 0.33
  dullness_to_percussion: 0.2
  tachycardia: 0.5
  tachypnoea: 0.52
  hypoxaemia: 0.4
  respiratory_distress: 0.2
  hypotension: 0.07
  smoking: 0.36
  known_copd: 0.15
  immunosuppression: 0.09
  recent_viral_illness: 0.2
  care_home_resident: 0.07
  sepsis: 0.1
  leucocytosis: 0.66
  raised_crp: 0.92
  raised_esr: 0.65
  raised_procalcitonin: 0.55
  hyponatraemia: 0.2
  positive_blood_culture: 0.08
  air_bronchogram: 0.3
  ground_glass: 0.12
  cxr.consolidation: 0.62
  cxr.pneumonia: 0.78
  cxr.infiltration: 0.62
  cxr.effusion: 0.22
  cxr.atelectasis: 0.18
  ecg.sinus_tachycardia: 0.38
  lobar_opacity: 0.6
  rusty_sputum: 0.1
  currant_jelly_sputum: 0.015
  pneumococcus: 0.25
  high_fever: 0.35
  neutrophilia: 0.6
  left_shift: 0.3
  cxr.no_finding: 0.03
  vomiting: 0.14
  nausea: 0.2
  cavitation: 0.04
settled_by: [Chest X-ray, Sputum and blood cultures]
treatments: [antibiotics, supportive]
