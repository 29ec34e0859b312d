# Model-written; not reviewed by a clinician.
name: Idiopathic pulmonary fibrosis
synonyms: [IPF, Cryptogenic fibrosing alveolitis]
icd10cm: J84.112
urgency: routine
department: pulmonology
implies: known_interstitial_lung_disease
is_a: interstitial_lung_disease
summary: >-
  A man over sixty, usually a former smoker without dust, drug or autoimmune exposure, has a year or more of progressive
  exertional dyspnea and dry cough. There are fine Velcro-like inspiratory crackles at both bases and finger clubbing.
  Lung volumes and diffusing capacity are reduced with a normal or high FEV1/FVC. CT shows basal subpleural
  reticulation, traction bronchiectasis and honeycombing.
per_100k: 9
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.25, old: 1}
female_share: 0.32
course: [months, years]
findings:
  dyspnoea: 0.94
  exertional_dyspnoea: 0.88
  progressive_dyspnoea: 0.78
  cough: 0.8
  dry_cough: 0.72
  chronic_cough: 0.6
  fatigue: 0.52
  exercise_intolerance: 0.48
  weight_loss: 0.17
  fever: 0.03
  wheeze: 0.03
  crackles: 0.92
  basal_crackles: 0.8
  velcro_crackles: 0.76
  clubbing: 0.42
  hypoxaemia: 0.52
  tachypnoea: 0.36
  cyanosis: 0.1
  loud_p2: 0.13
  smoking: 0.64
  known_reflux: 0.32
  known_interstitial_lung_disease: 0.45
  home_oxygen: 0.15
  honeycombing: 0.72
  reticular_pattern: 0.86
  ground_glass: 0.25
  restrictive_spirometry: 0.8
  reduced_gas_transfer: 0.9
  cxr.fibrosis: 0.82
  cxr.infiltration: 0.42
  cxr.effusion: 0.03
  basal_fibrosis: 0.8
  raised_aa_gradient: 0.6
  interstitial_infiltrates: 0.4
  asbestos_exposure: 0.02
  airflow_obstruction: 0.04
settled_by: [High-resolution chest CT, Pulmonary function tests]
treatments: [medication, supportive]
