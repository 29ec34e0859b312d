# Model-written; not reviewed by a clinician.
name: Adenocarcinoma of the lung
synonyms: [Lung adenocarcinoma, Pulmonary adenocarcinoma, Bronchioloalveolar carcinoma, Bronchoalveolar carcinoma,
  Adenocarcinoma in situ of the lung]
icd10cm: C34.90
urgency: urgent
department: oncology
is_a: non_small_cell_lung_cancer
summary: >-
  A middle-aged or older patient, often a woman who has never smoked, has a persistent cough, dyspnea and weight loss,
  or an incidental nodule. There may be clubbing with painful wrists and shins. CT shows a peripheral spiculated or
  ground-glass mass, often with pleural effusion. Biopsy shows mucin-producing glands or growth along alveolar walls,
  positive for TTF-1, with EGFR, ALK or KRAS changes.
per_100k: 22
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.4, old: 1}
female_share: 0.56
course: [months]
findings:
  peripheral_lung_mass: 0.75
  cxr.nodule: 0.5
  spiculated_lesion: 0.55
  lung_gland_histology: 0.9
  malignant_cells: 0.7
  cough: 0.62
  chronic_cough: 0.45
  dyspnoea: 0.5
  weight_loss: 0.5
  fatigue: 0.42
  chest_pain: 0.3
  haemoptysis: 0.17
  smoking: 0.62
  clubbing: 0.2
  periosteal_reaction: 0.06
  joint_pain: 0.1
  cxr.effusion: 0.28
  ground_glass: 0.25
  hilar_lymphadenopathy: 0.35
  asian_ancestry: 0.15
  bone_pain: 0.15
  central_lung_mass: 0.1
  hypercalcaemia: 0.04
  keratin_pearls: 0.005
settled_by: [CT-guided biopsy with molecular testing, Chest CT, PET-CT]
treatments: [surgery, chemotherapy, immunotherapy, radiotherapy]
