# Model-written; not reviewed by a clinician.
name: Pleural empyema
synonyms: [Empyema, Empyema thoracis, Thoracic empyema, Pyothorax]
icd10cm: J86.9
urgency: urgent
summary: Fever and pleuritic pain persist or return despite treatment for pneumonia. One lung base
  is stony dull, and the loculated pleural fluid is purulent or acidic.
prevalence: 0.0022
age: {child: 0.7, young: 0.65, middle: 1.15, old: 1.3}
sex: {F: 0.65, M: 1.35}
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
settled_by: [Pleural ultrasound and aspiration, Contrast chest CT]
