# Model-written; not reviewed by a clinician.
name: Pleural mesothelioma
synonyms: [Mesothelioma, Malignant mesothelioma, Malignant pleural mesothelioma]
icd10cm: C45.0
urgency: urgent
summary: Decades after asbestos exposure, an older man develops persistent chest wall pain, breathlessness
  and weight loss. There is a one-sided effusion with nodular pleural thickening.
prevalence: 0.00079
age: {child: 0.002, young: 0.02, middle: 0.6, old: 2.7}
sex: {F: 0.35, M: 1.65}
findings:
  dyspnoea: 0.82
  exertional_dyspnoea: 0.58
  progressive_dyspnoea: 0.58
  chest_pain: 0.66
  pleuritic_chest_pain: 0.22
  cough: 0.38
  dry_cough: 0.3
  weight_loss: 0.48
  fatigue: 0.48
  appetite_loss: 0.33
  night_sweats: 0.16
  fever: 0.09
  dullness_to_percussion: 0.7
  reduced_breath_sounds: 0.74
  reduced_fremitus: 0.4
  clubbing: 0.06
  asbestos_exposure: 0.8
  smoking: 0.5
  pleural_plaque: 0.38
  exudative_pleural_fluid: 0.8
  bloody_pleural_fluid: 0.42
  malignant_cells: 0.45
  cxr.effusion: 0.84
  cxr.pleural_thickening: 0.76
  cxr.mass: 0.32
  cxr.atelectasis: 0.26
settled_by: [Contrast chest CT, Thoracoscopic pleural biopsy]
