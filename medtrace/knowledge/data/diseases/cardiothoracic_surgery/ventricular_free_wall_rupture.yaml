# Model-written; not reviewed by a clinician.
name: Ventricular free wall rupture
synonyms: [Left ventricular free wall rupture, Myocardial rupture, Cardiac rupture, Ventricular wall rupture,
  Free wall rupture]
icd10cm: I23.3
urgency: emergency
department: cardiothoracic_surgery
summary: >-
  Within two weeks of a first transmural myocardial infarction, an elderly patient has sudden chest pain and collapses
  with profound hypotension or pulseless electrical activity. The neck veins are distended and the heart sounds muffled,
  without a new murmur. ECG shows low voltage. Echocardiography or autopsy shows blood filling the pericardial sac and a
  slit-like tear in the left ventricle.
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.25, old: 1}
female_share: 0.55
course: [hours]
findings:
  recent_myocardial_infarction: 0.9
  sudden_onset: 0.8
  chest_pain: 0.55
  hypotension: 0.92
  severe_hypotension: 0.7
  pulseless: 0.6
  reduced_consciousness: 0.6
  raised_jugular_venous_pressure: 0.7
  muffled_heart_sounds: 0.55
  pulsus_paradoxus: 0.3
  haemopericardium: 0.8
  pericardial_effusion: 0.95
  diastolic_collapse: 0.55
  low_voltage: 0.3
  st_elevation: 0.55
  raised_troponin: 0.9
  in_hospital_onset: 0.55
  new_murmur: 0.04
settled_by: [Bedside echocardiography]
treatments: [surgery, interventional]
