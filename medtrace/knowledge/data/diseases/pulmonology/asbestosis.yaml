# Model-written; not reviewed by a clinician.
name: Asbestosis
synonyms: [Pulmonary asbestosis, Asbestos pneumoconiosis]
icd10cm: J61
urgency: routine
department: pulmonology
is_a: pneumoconiosis
summary: >-
  Decades after working in shipbuilding, insulation, roofing or plumbing, an older man has slowly progressive exertional
  dyspnea and dry cough. There are fine end-inspiratory crackles at both bases and clubbing. Lung function is
  restrictive with low diffusing capacity. Imaging shows lower lobe reticular fibrosis and calcified diaphragmatic
  pleural plaques. Lavage shows golden-brown, dumbbell-shaped ferruginous bodies.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.005, middle: 0.25, old: 1}
female_share: 0.06
course: [months, years]
findings:
  asbestos_exposure: 0.92
  construction_work: 0.35
  exertional_dyspnoea: 0.92
  progressive_dyspnoea: 0.72
  dry_cough: 0.6
  chronic_cough: 0.5
  basal_crackles: 0.75
  velcro_crackles: 0.5
  clubbing: 0.38
  pleural_plaque: 0.78
  basal_fibrosis: 0.75
  reticular_pattern: 0.75
  cxr.pleural_thickening: 0.5
  honeycombing: 0.25
  asbestos_bodies: 0.6
  restrictive_spirometry: 0.82
  reduced_gas_transfer: 0.82
  smoking: 0.6
  hypoxaemia: 0.38
  fever: 0.02
  upper_lobe_disease: 0.03
  hilar_lymphadenopathy: 0.03
  cxr.effusion: 0.1
settled_by: [High-resolution chest CT, Occupational history, Pulmonary function tests]
treatments: [supportive, lifestyle]
