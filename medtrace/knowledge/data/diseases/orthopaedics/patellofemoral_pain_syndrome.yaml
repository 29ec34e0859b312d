# Model-written; not reviewed by a clinician.
name: Patellofemoral pain syndrome
synonyms: [Patellofemoral syndrome, Runner's knee, Chondromalacia patellae]
icd10cm: M22.2X9
urgency: routine
department: orthopaedics
summary: >-
  A young woman who runs has months of dull pain around or behind the kneecap, worse on stairs, squatting and after
  sitting for long, without an injury. Pressing the patella into the groove while she contracts the quadriceps
  reproduces the pain, with mild crepitus. There is no effusion, locking or laxity, and radiographs are normal.
per_100k: 300
age: {newborn: 0, infant: 0, child: 0.08, teen: 1, young: 0.8, middle: 0.15, old: 0.02}
female_share: 0.68
course: [weeks, months]
findings:
  knee_pain: 0.99
  anterior_knee_pain: 0.85
  pain_on_stairs: 0.78
  patellar_grind: 0.68
  running: 0.48
  sports_activity: 0.42
  worse_with_activity: 0.6
  joint_crepitus: 0.35
  joint_effusion: 0.03
  joint_locking: 0.05
  tibial_tubercle_tenderness: 0.02
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [physiotherapy]
