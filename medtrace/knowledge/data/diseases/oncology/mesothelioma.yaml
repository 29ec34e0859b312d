# Model-written; not reviewed by a clinician.
name: Pleural mesothelioma
synonyms: [Mesothelioma, Malignant mesothelioma, Malignant pleural mesothelioma]
icd10cm: C45.0
urgency: urgent
department: oncology
summary: >-
  An elderly man who worked with asbestos in shipyards, insulation or plumbing decades ago has progressive dyspnea,
  constant one-sided chest pain and weight loss. The affected side is dull with reduced breath sounds. CT shows a bloody
  pleural effusion and nodular pleural thickening encasing the lung, with calcified plaques. Biopsy shows epithelioid or
  spindle cells positive for calretinin and cytokeratin, with long slender microvilli.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.2, old: 1}
female_share: 0.2
course: [months]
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
  mesothelial_markers: 0.8
  construction_work: 0.25
  asbestos_bodies: 0.2
  reduced_chest_expansion: 0.35
  restrictive_spirometry: 0.4
settled_by: [Thoracoscopic pleural biopsy, Chest CT]
treatments: [chemotherapy, immunotherapy, surgery, supportive]
