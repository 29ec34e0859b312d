# Model-written; not reviewed by a clinician.
name: Pulmonary hypertension
synonyms: [Pulmonary arterial hypertension, Idiopathic pulmonary arterial hypertension, Primary pulmonary hypertension,
  PAH, Chronic thromboembolic pulmonary hypertension]
icd10cm: I27.20
urgency: urgent
department: pulmonology
term: raised_pulmonary_pressure
summary: >-
  A young or middle-aged woman, or a patient with scleroderma or past emboli, has progressive exertional dyspnea,
  fatigue, chest pain and exertional syncope. There is a loud pulmonic second sound, parasternal heave, tricuspid
  murmur, jugular distension and edema with clear lungs. ECG shows right axis deviation and right ventricular
  hypertrophy. Central pulmonary arteries are enlarged, and catheterization shows raised pulmonary pressure with normal
  wedge pressure.
per_100k: 8
age: {newborn: 0.05, infant: 0.05, child: 0.05, teen: 0.1, young: 0.6, middle: 0.9, old: 1}
female_share: 0.68
course: [months, years]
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
  right_ventricular_hypertrophy: 0.55
  right_axis_deviation: 0.55
  normal_wedge_pressure: 0.7
  tricuspid_leak: 0.55
  right_atrial_enlargement: 0.4
  left_lower_sternal_murmur: 0.25
  pulmonary_oligaemia: 0.2
  crackles: 0.05
  haemoptysis: 0.05
  third_heart_sound: 0.18
settled_by: [Right heart catheterisation, Echocardiography]
treatments: [medication, supportive]
