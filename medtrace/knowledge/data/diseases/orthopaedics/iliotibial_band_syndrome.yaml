# Model-written; not reviewed by a clinician.
name: Iliotibial band syndrome
synonyms: [Iliotibial band friction syndrome, IT band syndrome]
icd10cm: M76.30
urgency: routine
department: orthopaedics
summary: >-
  A distance runner or cyclist who has increased training has sharp or burning pain on the outer side of the knee that
  starts at a predictable distance and is worse downhill. The lateral femoral epicondyle is tender, especially near 30
  degrees of flexion, and the Ober test shows tightness. There is no effusion, locking or laxity.
per_100k: 40
age: {newborn: 0, infant: 0.005, child: 0.15, teen: 0.7, young: 1, middle: 0.4, old: 0.12}
female_share: 0.5
course: [weeks, months]
findings:
  knee_pain: 0.96
  lateral_knee_pain: 0.94
  running: 0.8
  worse_with_activity: 0.72
  sports_activity: 0.3
  relieved_by_rest: 0.42
  pain_on_stairs: 0.3
  thigh_pain: 0.18
  joint_effusion: 0.02
  joint_locking: 0.03
  varus_laxity: 0.01
settled_by: [Clinical diagnosis]
treatments: [physiotherapy]
