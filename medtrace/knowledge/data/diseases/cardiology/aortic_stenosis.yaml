# Model-written; not reviewed by a clinician.
name: Aortic stenosis
synonyms: [Aortic valve stenosis, Calcific aortic stenosis]
icd10cm: I35.0
urgency: urgent
department: cardiology
term: known_aortic_stenosis
summary: >-
  An elderly patient, or a middle-aged one with a bicuspid valve, has exertional dyspnea, angina or syncope on exertion.
  A harsh late-peaking crescendo-decrescendo systolic murmur at the right second intercostal space radiates to the
  carotids. The carotid upstroke is weak and delayed and the second heart sound is soft. ECG shows left ventricular
  hypertrophy. Echocardiography shows a calcified valve with reduced area and a high gradient.
per_100k: 60
age: {newborn: 0.01, infant: 0.01, child: 0.01, teen: 0.01, young: 0.03, middle: 0.2, old: 1}
female_share: 0.44
course: [months, years]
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
  right_upper_sternal_murmur: 0.75
  soft_s2: 0.35
  sustained_apex: 0.3
  precordial_thrill: 0.15
  thick_ventricular_walls: 0.55
  ejection_click: 0.08
  murmur_louder_with_valsalva: 0.01
  reduced_ejection_fraction: 0.18
  paroxysmal_nocturnal_dyspnoea: 0.12
settled_by: [Echocardiography]
treatments: [surgery, interventional]
