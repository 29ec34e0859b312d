# Model-written; not reviewed by a clinician.
name: Medial tibial stress syndrome
synonyms: [Shin splints]
icd10cm: S86.899A
urgency: routine
department: orthopaedics
summary: >-
  A runner or military recruit who recently increased training has aching along both shins that comes on with exercise
  and eases with rest. There is diffuse tenderness along several centimeters of the posteromedial border of the lower
  tibia, without a focal tender spot or swelling. Radiographs are normal.
per_100k: 100
age: {newborn: 0, infant: 0, child: 0.08, teen: 1, young: 0.8, middle: 0.15, old: 0.02}
female_share: 0.55
course: [weeks, months]
findings:
  shin_pain: 0.95
  lower_limb_pain: 0.95
  running: 0.75
  sports_activity: 0.7
  repetitive_use: 0.5
  worse_with_activity: 0.85
  relieved_by_rest: 0.65
  diffuse_tibial_tenderness: 0.7
  tenderness_anywhere: 0.85
  military_service: 0.12
  obesity: 0.15
  point_tenderness: 0.08
  localised_swelling: 0.08
  night_pain: 0.04
  fracture_seen: 0.01
  unable_to_bear_weight: 0.02
settled_by: [Clinical diagnosis, MRI if a stress fracture is suspected]
treatments: [lifestyle, physiotherapy]
