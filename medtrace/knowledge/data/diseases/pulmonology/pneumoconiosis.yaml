# Model-written; not reviewed by a clinician.
name: Pneumoconiosis
synonyms: [Occupational dust disease of the lung, Mineral dust lung disease]
icd10cm: J64
urgency: routine
department: pulmonology
summary: >-
  An older man who worked for decades in mining, quarrying, foundries or construction has slowly progressive exertional
  dyspnea and chronic cough without fever. There may be fine crackles and clubbing. Pulmonary function tests show
  restriction with reduced diffusing capacity. Chest imaging shows many small rounded or irregular opacities and
  fibrosis, sometimes with conglomerate masses, calcified nodes or pleural plaques.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.05, middle: 0.5, old: 1}
female_share: 0.06
course: [months, years]
findings:
  dyspnoea: 0.88
  exertional_dyspnoea: 0.82
  progressive_dyspnoea: 0.66
  cough: 0.7
  dry_cough: 0.46
  chronic_cough: 0.54
  fatigue: 0.42
  weight_loss: 0.15
  fever: 0.04
  crackles: 0.58
  basal_crackles: 0.4
  velcro_crackles: 0.32
  clubbing: 0.2
  hypoxaemia: 0.33
  mineral_dust_exposure: 0.56
  asbestos_exposure: 0.44
  smoking: 0.6
  pleural_plaque: 0.35
  reticular_pattern: 0.6
  upper_lobe_disease: 0.38
  hilar_lymphadenopathy: 0.24
  honeycombing: 0.17
  restrictive_spirometry: 0.66
  reduced_gas_transfer: 0.7
  cxr.fibrosis: 0.66
  cxr.nodule: 0.48
  cxr.pleural_thickening: 0.34
  cxr.infiltration: 0.32
  cxr.mass: 0.11
  multiple_lung_nodules: 0.45
  construction_work: 0.3
  metal_work: 0.15
  eggshell_calcification: 0.08
  basal_fibrosis: 0.3
settled_by: [Occupational history with chest CT, Pulmonary function tests]
treatments: [supportive, lifestyle]
