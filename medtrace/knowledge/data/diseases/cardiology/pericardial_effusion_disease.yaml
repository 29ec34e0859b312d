# Model-written; not reviewed by a clinician.
name: Pericardial effusion
synonyms: [Malignant pericardial effusion]
icd10cm: I31.39
urgency: urgent
department: cardiology
term: pericardial_effusion
summary: >-
  There is breathlessness or a dull chest discomfort, with a large globular heart and quiet heart sounds.
  Echocardiography shows fluid around the heart without collapse of its chambers.
per_100k: 15
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.5
course: [days, weeks, months]
findings:
  pericardial_effusion: 0.98
  dyspnoea: 0.6
  chest_pain: 0.35
  cxr.cardiomegaly: 0.6
  muffled_heart_sounds: 0.3
  low_voltage: 0.3
  cancer: 0.25
  hypotension: 0.04
settled_by: [Echocardiography, Pericardiocentesis]
treatments: [observation, interventional, medication]
