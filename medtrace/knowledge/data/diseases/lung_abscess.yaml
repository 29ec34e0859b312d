# Model-written; not reviewed by a clinician.
name: Lung abscess
synonyms: [Pulmonary abscess, Abscess of the lung]
icd10cm: J85.2
urgency: urgent
summary: Weeks of fever, sweats and cough with foul sputum in a patient with alcohol excess, bad teeth
  or aspiration. Imaging shows a thick-walled cavity with a fluid level.
prevalence: 0.0012
age: {child: 0.15, young: 0.65, middle: 1.4, old: 1.1}
sex: {F: 0.55, M: 1.45}
findings:
  fever: 0.84
  cough: 0.9
  productive_cough: 0.8
  purulent_sputum: 0.62
  foul_sputum: 0.52
  haemoptysis: 0.21
  chills: 0.4
  night_sweats: 0.38
  weight_loss: 0.42
  fatigue: 0.55
  malaise: 0.5
  appetite_loss: 0.38
  dyspnoea: 0.42
  chest_pain: 0.38
  pleuritic_chest_pain: 0.3
  crackles: 0.45
  bronchial_breathing: 0.18
  reduced_breath_sounds: 0.32
  clubbing: 0.1
  tachycardia: 0.45
  alcohol_excess: 0.42
  poor_dentition: 0.5
  aspiration_risk: 0.35
  smoking: 0.55
  leucocytosis: 0.82
  raised_crp: 0.94
  low_haemoglobin: 0.38
  cavitation: 0.94
  cxr.consolidation: 0.56
  cxr.infiltration: 0.52
  cxr.pneumonia: 0.48
  cxr.mass: 0.32
  cxr.effusion: 0.2
settled_by: [Chest CT, Sputum and blood cultures]
