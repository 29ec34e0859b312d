# Model-written; not reviewed by a clinician.
name: Cardiac tamponade
synonyms: [Pericardial tamponade, Tamponade]
icd10cm: I31.4
urgency: emergency
department: cardiology
summary: >-
  A patient with cancer, uremia, recent pericarditis, a cardiac procedure or a stab wound to the chest becomes
  breathless and faint. There is tachycardia, hypotension, distended neck veins, muffled heart sounds and pulsus
  paradoxus, with clear lungs. ECG shows low voltage and electrical alternans, and x-ray a globular heart.
  Echocardiography shows a pericardial effusion with diastolic collapse of the right chambers.
per_100k: 8
age: {newborn: 0.03, infant: 0.03, child: 0.03, teen: 0.1, young: 0.4, middle: 0.8, old: 1}
female_share: 0.46
course: [hours, days]
findings:
  dyspnoea: 0.87
  progressive_dyspnoea: 0.45
  orthopnoea: 0.25
  chest_pain: 0.38
  fatigue: 0.42
  dizziness: 0.3
  syncope: 0.1
  confusion: 0.13
  tachycardia: 0.8
  tachypnoea: 0.68
  hypotension: 0.52
  raised_jugular_venous_pressure: 0.76
  muffled_heart_sounds: 0.45
  pulsus_paradoxus: 0.72
  pericardial_rub: 0.15
  cool_extremities: 0.3
  peripheral_oedema: 0.22
  hepatomegaly: 0.2
  crackles: 0.05
  cancer: 0.32
  chest_trauma: 0.12
  cardiac_surgery: 0.12
  chronic_kidney_disease: 0.13
  recent_viral_illness: 0.12
  pericardial_effusion: 0.98
  diastolic_collapse: 0.82
  electrical_alternans: 0.25
  low_voltage: 0.48
  cxr.cardiomegaly: 0.76
  cxr.effusion: 0.35
  ecg.sinus_tachycardia: 0.7
  ecg.st_t_change: 0.35
  trauma: 0.18
  thready_pulse: 0.35
  haemopericardium: 0.25
  arterial_catheterisation: 0.08
  fluid_refractory_hypotension: 0.15
  tracheal_deviation: 0.005
  absent_breath_sounds: 0.01
  reduced_consciousness: 0.13
settled_by: [Echocardiography]
treatments: [interventional, surgery]
