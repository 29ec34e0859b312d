# Model-written; not reviewed by a clinician.
name: Lung cancer
synonyms: [Bronchogenic carcinoma, Lung carcinoma, Carcinoma of the lung, Bronchial carcinoma, Pulmonary carcinoma]
icd10cm: C34.90
urgency: urgent
department: oncology
summary: >-
  An older adult with a long smoking history has months of new or changed cough, hemoptysis, breathlessness, chest pain
  and weight loss, or pneumonia recurring in the same lobe. There may be clubbing, hoarseness, a focal wheeze or a hard
  supraclavicular node. Imaging shows a spiculated lung mass with hilar or mediastinal lymphadenopathy, collapse or
  effusion. Biopsy shows carcinoma.
per_100k: 55
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.35, old: 1}
female_share: 0.46
course: [weeks, months]
findings:
  cough: 0.68
  chronic_cough: 0.5
  productive_cough: 0.28
  haemoptysis: 0.28
  dyspnoea: 0.55
  exertional_dyspnoea: 0.38
  progressive_dyspnoea: 0.34
  chest_pain: 0.33
  weight_loss: 0.54
  fatigue: 0.52
  appetite_loss: 0.38
  night_sweats: 0.09
  hoarseness: 0.09
  bone_pain: 0.14
  wheeze: 0.11
  fever: 0.11
  clubbing: 0.13
  lymphadenopathy: 0.18
  supraclavicular_lymphadenopathy: 0.11
  horner_syndrome: 0.03
  facial_swelling: 0.04
  reduced_breath_sounds: 0.28
  dullness_to_percussion: 0.16
  smoking: 0.87
  known_copd: 0.28
  cancer: 0.22
  asbestos_exposure: 0.06
  recurrent_chest_infections: 0.1
  hyponatraemia: 0.14
  hypercalcaemia: 0.09
  low_haemoglobin: 0.28
  spiculated_lesion: 0.45
  hilar_lymphadenopathy: 0.45
  cavitation: 0.08
  malignant_cells: 0.75
  cxr.mass: 0.62
  cxr.nodule: 0.42
  cxr.effusion: 0.22
  cxr.atelectasis: 0.26
  cxr.consolidation: 0.12
  cxr.infiltration: 0.17
  cxr.emphysema: 0.18
  central_lung_mass: 0.3
  peripheral_lung_mass: 0.35
  endobronchial_mass: 0.25
  focal_wheeze: 0.06
  vocal_cord_paralysis: 0.04
  raised_hemidiaphragm: 0.05
  dysphagia: 0.05
  mediastinal_mass: 0.18
settled_by: [Chest CT, Bronchoscopic or needle biopsy, PET-CT]
treatments: [surgery, chemotherapy, radiotherapy, immunotherapy]
