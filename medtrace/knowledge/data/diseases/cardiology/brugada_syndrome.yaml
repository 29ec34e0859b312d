# Model-written; not reviewed by a clinician.
name: Brugada syndrome
synonyms: [Sudden unexpected nocturnal death syndrome]
icd10cm: I49.8
urgency: urgent
department: cardiology
summary: >-
  A young man, often of Southeast Asian descent, with a relative who died suddenly in sleep, faints or has a cardiac
  arrest at rest, at night or during a fever. Examination and echocardiography are normal. ECG shows coved ST elevation
  followed by inverted T waves in V1 and V2 with a pseudo right bundle branch block and a normal QT interval.
per_100k: 1
age: {newborn: 0, infant: 0.03, child: 0.06, teen: 0.2, young: 1, middle: 0.8, old: 0.15}
female_share: 0.15
course: [hours, months]
findings:
  brugada_pattern: 0.9
  st_elevation: 0.9
  ecg.right_bundle_branch_block: 0.45
  t_wave_inversion: 0.5
  syncope: 0.6
  cardiac_arrest: 0.25
  family_sudden_death: 0.45
  asian_ancestry: 0.35
  palpitations: 0.3
  fever: 0.15
  fibrillating_ventricles: 0.18
  preserved_ejection_fraction: 0.9
  exertional_syncope: 0.03
  raised_troponin: 0.03
  prolonged_qt: 0.03
  murmur: 0.02
settled_by: [ECG with sodium channel blocker challenge, Genetic testing]
treatments: [interventional, medication]
