# Model-written; not reviewed by a clinician.
name: Idiopathic pulmonary fibrosis
synonyms: [IPF, Cryptogenic fibrosing alveolitis]
icd10cm: J84.112
urgency: routine
summary: An older former smoker has months of increasing exertional breathlessness and dry cough.
  Fine basal crackles and clubbing accompany restrictive lung function and subpleural honeycombing.
prevalence: 0.0034
age: {child: 0.002, young: 0.03, middle: 0.65, old: 2.6}
sex: {F: 0.65, M: 1.35}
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
settled_by: [High-resolution chest CT, Lung function with gas transfer, Autoimmune serology]
