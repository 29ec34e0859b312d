# Model-written; not reviewed by a clinician.
name: Ventricular tachycardia
synonyms: [VT, Sustained ventricular tachycardia, Monomorphic ventricular tachycardia, Unstable ventricular tachycardia,
  Ventricular tachycardia storm]
icd10cm: I47.20
urgency: emergency
department: cardiology
implies: wide_complex_tachycardia
summary: >-
  An older patient with a previous myocardial infarction or cardiomyopathy has sudden palpitations, lightheadedness,
  chest pain or collapse. The pulse is rapid and regular, often with hypotension, sweating and cannon a waves. ECG shows
  a regular wide-complex tachycardia above 120 per minute with atrioventricular dissociation and fusion or capture
  beats. Echocardiography shows scar and a reduced ejection fraction.
per_100k: 25
age: {newborn: 0.02, infant: 0.02, child: 0.02, teen: 0.04, young: 0.1, middle: 0.45, old: 1}
female_share: 0.25
course: [hours]
findings:
  palpitations: 0.66
  dizziness: 0.55
  syncope: 0.33
  dyspnoea: 0.42
  chest_pain: 0.33
  sweating: 0.28
  sudden_onset: 0.62
  confusion: 0.11
  fever: 0.03
  tachycardia: 0.95
  hypotension: 0.38
  pallor: 0.2
  cool_extremities: 0.2
  cannon_waves: 0.15
  known_coronary_disease: 0.6
  previous_myocardial_infarction: 0.5
  known_heart_failure: 0.38
  known_cardiomyopathy: 0.26
  cardiac_device: 0.24
  cardiac_arrest: 0.15
  wide_complex_tachycardia: 0.94
  reduced_ejection_fraction: 0.65
  raised_troponin: 0.4
  hypokalaemia: 0.16
  ecg.premature_ventricular_complexes: 0.48
  ecg.infarct_pattern: 0.4
  ecg.conduction_disturbance: 0.42
  ecg.st_t_change: 0.45
  cxr.cardiomegaly: 0.42
  wide_qrs: 0.8
  marked_tachycardia: 0.8
  recent_myocardial_infarction: 0.12
  thready_pulse: 0.25
  pulseless: 0.1
  hypomagnesaemia: 0.1
settled_by: [ECG, Electrolytes and troponin, Echocardiography]
treatments: [interventional, medication]
