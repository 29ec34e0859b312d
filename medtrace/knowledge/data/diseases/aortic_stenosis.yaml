# Model-written; not reviewed by a clinician.
name: Aortic stenosis
synonyms: [Aortic valve stenosis, Calcific aortic stenosis]
icd10cm: I35.0
urgency: urgent
summary: An older patient has breathlessness, angina or fainting on exertion. There is a harsh ejection
  murmur radiating to the carotids, a slow-rising pulse and ventricular hypertrophy.
prevalence: 0.0059
age: {child: 0.06, young: 0.08, middle: 0.5, old: 2.8}
sex: {F: 0.85, M: 1.15}
findings:
  dyspnoea: 0.74
  exertional_dyspnoea: 0.7
  progressive_dyspnoea: 0.38
  orthopnoea: 0.15
  exercise_intolerance: 0.45
  fatigue: 0.45
  chest_pain: 0.38
  exertional_chest_pain: 0.32
  syncope: 0.24
  exertional_syncope: 0.16
  dizziness: 0.32
  fever: 0.02
  murmur: 0.96
  systolic_murmur: 0.95
  ejection_murmur: 0.9
  murmur_to_carotids: 0.68
  slow_rising_pulse: 0.45
  fourth_heart_sound: 0.25
  crackles: 0.17
  peripheral_oedema: 0.17
  hypertension: 0.65
  hyperlipidaemia: 0.45
  bicuspid_aortic_valve: 0.17
  known_aortic_stenosis: 0.6
  raised_natriuretic_peptide: 0.55
  diastolic_dysfunction: 0.45
  ecg.hypertrophy_pattern: 0.62
  ecg.st_t_change: 0.48
  ecg.conduction_disturbance: 0.26
  ecg.left_bundle_branch_block: 0.07
  ecg.atrial_fibrillation: 0.14
  cxr.cardiomegaly: 0.34
  known_valve_disease: 0.61
settled_by: [Echocardiogram]
