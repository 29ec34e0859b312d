# Model-written; not reviewed by a clinician.
name: Greater trochanteric pain syndrome
synonyms: [Trochanteric bursitis, Gluteal tendinopathy, Greater trochanteric bursitis]
icd10cm: M70.60
urgency: routine
department: orthopaedics
implies: known_bursitis
summary: >-
  A middle-aged, often overweight woman or a runner has aching over the outer hip that spreads down the lateral thigh
  and is worse when lying on that side, climbing stairs or standing long. There is point tenderness over the greater
  trochanter and pain on resisted abduction. Hip rotation and radiographs are normal.
per_100k: 180
age: {newborn: 0, infant: 0, child: 0, teen: 0.03, young: 0.3, middle: 1, old: 0.9}
female_share: 0.78
course: [weeks, months]
findings:
  trochanter_tenderness: 0.95
  hip_pain: 0.95
  night_pain: 0.42
  thigh_pain: 0.38
  pain_on_stairs: 0.38
  worse_with_activity: 0.45
  obesity: 0.38
  point_tenderness: 0.35
  running: 0.14
  trendelenburg_gait: 0.14
  limited_hip_rotation: 0.05
  groin_pain: 0.04
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [physiotherapy, medication]
