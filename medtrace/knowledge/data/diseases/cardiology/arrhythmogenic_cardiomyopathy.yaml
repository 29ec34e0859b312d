# Model-written; not reviewed by a clinician.
name: Arrhythmogenic right ventricular cardiomyopathy
synonyms: [Arrhythmogenic right ventricular dysplasia, ARVC, ARVD, Arrhythmogenic cardiomyopathy]
icd10cm: I42.8
urgency: urgent
department: cardiology
is_a: cardiomyopathy
summary: >-
  A young athlete with a family history of sudden death has palpitations, syncope or cardiac arrest during exercise.
  Examination is usually normal. ECG shows T-wave inversion in V1 to V3 and an epsilon wave, with ventricular
  tachycardia of left bundle branch morphology. MRI shows a dilated, dyskinetic right ventricle with fibrofatty
  replacement of the wall.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.6, young: 1, middle: 0.4, old: 0.08}
female_share: 0.35
course: [hours, months]
findings:
  palpitations: 0.7
  syncope: 0.38
  exertional_syncope: 0.28
  sports_activity: 0.45
  family_sudden_death: 0.35
  epsilon_wave: 0.35
  t_wave_inversion: 0.75
  wide_complex_tachycardia: 0.5
  ecg.premature_ventricular_complexes: 0.7
  rv_strain: 0.75
  fibrofatty_myocardium: 0.7
  late_gadolinium_enhancement: 0.55
  wall_motion_abnormality: 0.5
  cardiac_arrest: 0.12
  dizziness: 0.35
  murmur: 0.05
  dyskinetic_wall: 0.5
  ecg.right_bundle_branch_block: 0.18
settled_by: [Cardiac MRI, ECG and ambulatory monitoring, Genetic testing]
treatments: [interventional, medication, lifestyle]
