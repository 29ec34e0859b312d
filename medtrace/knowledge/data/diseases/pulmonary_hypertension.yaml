# Model-written; not reviewed by a clinician.
name: Pulmonary hypertension
synonyms: [Pulmonary arterial hypertension, Idiopathic pulmonary arterial hypertension, Primary pulmonary hypertension,
  PAH]
icd10cm: I27.20
urgency: urgent
summary: Months of increasing exertional breathlessness and fatigue, later with fainting and ankle
  swelling. The pulmonary second sound is loud, with a parasternal heave, raised venous pressure and
  clear lungs.
prevalence: 0.003
age: {child: 0.15, young: 0.8, middle: 1.2, old: 1.25}
sex: {F: 1.35, M: 0.65}
findings:
  dyspnoea: 0.94
  exertional_dyspnoea: 0.88
  progressive_dyspnoea: 0.66
  fatigue: 0.62
  exercise_intolerance: 0.55
  chest_pain: 0.26
  exertional_chest_pain: 0.17
  syncope: 0.16
  exertional_syncope: 0.12
  dizziness: 0.28
  palpitations: 0.2
  fever: 0.02
  raynaud_phenomenon: 0.13
  loud_p2: 0.7
  parasternal_heave: 0.42
  raised_jugular_venous_pressure: 0.48
  peripheral_oedema: 0.42
  hepatomegaly: 0.19
  ascites: 0.08
  pansystolic_murmur: 0.3
  hypoxaemia: 0.42
  cyanosis: 0.11
  tachycardia: 0.28
  connective_tissue_disease: 0.2
  venous_thromboembolism: 0.13
  known_copd: 0.14
  sleep_apnoea: 0.13
  congenital_heart_disease: 0.08
  raised_pulmonary_pressure: 0.94
  rv_strain: 0.7
  raised_natriuretic_peptide: 0.66
  reduced_gas_transfer: 0.6
  cxr.cardiomegaly: 0.48
  ecg.hypertrophy_pattern: 0.4
  ecg.right_bundle_branch_block: 0.21
  ecg.st_t_change: 0.45
  systolic_murmur: 0.32
  murmur: 0.35
settled_by: [Echocardiogram, Right heart catheterisation, Ventilation-perfusion scan]
