# Model-written; not reviewed by a clinician.
name: Anterior cruciate ligament tear
synonyms: [Anterior cruciate ligament injury, ACL tear, ACL injury, Anterior cruciate ligament rupture, ACL rupture]
icd10cm: S83.519A
urgency: urgent
department: orthopaedics
summary: >-
  A young athlete pivots, stops suddenly or lands from a jump, feels a pop in the knee and cannot continue. The knee
  swells within hours and later gives way. There is a large bloody effusion, and the tibia slides forward without a firm
  end point on the Lachman and anterior drawer tests. MRI shows the torn ligament with lateral bone bruises.
per_100k: 65
age: {newborn: 0, infant: 0, child: 0.08, teen: 1, young: 1, middle: 0.35, old: 0.08}
female_share: 0.45
course: [hours, days, weeks]
findings:
  knee_pain: 0.95
  lachman_test: 0.88
  popping_sensation: 0.7
  twisting_injury: 0.7
  sports_activity: 0.85
  joint_swelling: 0.82
  joint_effusion: 0.68
  haemarthrosis: 0.35
  joint_instability: 0.62
  unable_to_bear_weight: 0.45
  reduced_range_of_motion: 0.42
  ligament_tear_on_imaging: 0.9
  posterior_drawer: 0.02
  mcmurray_test: 0.12
  valgus_laxity: 0.12
settled_by: [Lachman test, MRI of the knee]
treatments: [surgery, physiotherapy]
