# Model-written; not reviewed by a clinician.
name: High-grade atrioventricular block
synonyms: [Complete heart block, Third-degree atrioventricular block, Third-degree heart block,
  Second-degree atrioventricular block, Mobitz type II block, Mobitz type I block, Mobitz II atrioventricular block,
  Second-degree heart block, Third-degree AV block, Second-degree AV block, Complete atrioventricular block,
  Stokes-Adams syndrome, Mobitz type II, Second-degree Mobitz type II AV block]
icd10cm: I44.2
urgency: emergency
department: cardiology
summary: >-
  An elderly patient, or one with a recent inferior infarction, Lyme disease or rate-slowing drugs, has dizziness,
  fatigue and sudden faints without warning. The pulse is 30 to 45 per minute, with intermittent cannon a waves in the
  neck. ECG shows dropped QRS complexes after nonconducted P waves, or P waves and QRS complexes marching independently
  with a slow escape rhythm.
per_100k: 35
age: {newborn: 0.02, infant: 0.005, child: 0.005, teen: 0.01, young: 0.03, middle: 0.15, old: 1}
female_share: 0.44
course: [hours, days, weeks]
findings:
  dizziness: 0.64
  syncope: 0.42
  fatigue: 0.55
  dyspnoea: 0.4
  exertional_dyspnoea: 0.32
  exercise_intolerance: 0.35
  chest_pain: 0.14
  palpitations: 0.13
  confusion: 0.12
  episodic_symptoms: 0.28
  fever: 0.03
  bradycardia: 0.9
  tachycardia: 0.01
  hypotension: 0.19
  cannon_waves: 0.22
  irregular_pulse: 0.18
  hypertension: 0.6
  known_coronary_disease: 0.28
  rate_slowing_drug: 0.32
  hyperkalaemia: 0.07
  high_grade_av_block: 0.92
  ecg.conduction_disturbance: 0.94
  ecg.first_degree_av_block: 0.22
  ecg.right_bundle_branch_block: 0.25
  ecg.left_bundle_branch_block: 0.13
  ecg.left_anterior_fascicular_block: 0.19
  ecg.sinus_bradycardia: 0.2
  cxr.cardiomegaly: 0.22
  marked_bradycardia: 0.6
  wide_qrs: 0.4
  recurrent_falls: 0.12
  recent_myocardial_infarction: 0.1
  digoxin: 0.06
settled_by: [ECG, Ambulatory ECG monitoring]
treatments: [interventional, medication]
