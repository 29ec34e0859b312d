# Model-written; not reviewed by a clinician.
name: Malignant pleural effusion
synonyms: [Pleural metastases, Pleural carcinomatosis, Metastatic pleural disease]
icd10cm: J91.0
urgency: urgent
summary: A patient with cancer becomes steadily more breathless over weeks, with weight loss and a
  dull ache. A large one-sided exudative effusion, often blood-stained, contains malignant cells.
prevalence: 0.003
age: {child: 0.01, young: 0.12, middle: 1.0, old: 2.1}
sex: {F: 1.1, M: 0.9}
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
settled_by: [Pleural aspiration with cytology, Contrast chest CT]
