# Model-written; not reviewed by a clinician.
name: Patellar dislocation
synonyms: [Dislocated kneecap, Lateral patellar dislocation, Patellar subluxation]
icd10cm: S83.006A
urgency: urgent
department: orthopaedics
summary: >-
  A teenager twists on a flexed knee during sport or dancing, feels a pop and collapses. The knee is held bent with the
  kneecap visibly displaced to the outer side, or it has slid back on straightening. There is swelling, tenderness at
  the medial patellar edge and apprehension when the patella is pushed laterally.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.15, teen: 1, young: 0.35, middle: 0.04, old: 0.01}
female_share: 0.56
course: [hours]
findings:
  knee_pain: 0.98
  patellar_displacement: 0.88
  twisting_injury: 0.62
  sports_activity: 0.68
  popping_sensation: 0.5
  joint_swelling: 0.68
  joint_instability: 0.5
  dislocation_seen: 0.55
  limb_deformity: 0.42
  unable_to_bear_weight: 0.52
  haemarthrosis: 0.2
  lachman_test: 0.03
settled_by: [Knee X-ray with skyline view]
treatments: [interventional, physiotherapy]
