# Model-written; not reviewed by a clinician.
name: Blunt cardiac injury
synonyms: [Myocardial contusion, Cardiac contusion]
icd10cm: S26.91XA
urgency: emergency
department: emergency
summary: >-
  After a high-speed crash in which the chest struck the steering wheel, a patient has anterior chest pain with bruising
  and tenderness over the sternum. There is persistent tachycardia, ectopic beats or hypotension that does not respond
  to fluids. ECG shows arrhythmia, ST changes or a new right bundle branch block. Troponin is elevated, and
  echocardiography shows right ventricular hypokinesis without tamponade.
per_100k: 4
age: {newborn: 0, infant: 0.01, child: 0.1, teen: 0.5, young: 1, middle: 0.8, old: 0.6}
female_share: 0.28
course: [hours]
findings:
  chest_trauma: 0.95
  deceleration_injury: 0.65
  chest_pain: 0.85
  chest_wall_bruising: 0.6
  chest_wall_tenderness: 0.7
  sternal_fracture: 0.35
  rib_fracture_seen: 0.45
  tachycardia: 0.7
  hypotension: 0.3
  fluid_refractory_hypotension: 0.15
  raised_troponin: 0.85
  ecg.st_t_change: 0.45
  ecg.premature_ventricular_complexes: 0.35
  ecg.right_bundle_branch_block: 0.18
  ecg.sinus_tachycardia: 0.55
  irregular_pulse: 0.3
  wall_motion_abnormality: 0.45
  palpitations: 0.25
  raised_wedge_pressure: 0.25
  diastolic_collapse: 0.03
settled_by: [ECG and troponin, Echocardiography]
treatments: [observation, supportive]
