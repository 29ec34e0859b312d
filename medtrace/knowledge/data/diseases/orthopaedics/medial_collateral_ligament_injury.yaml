# Model-written; not reviewed by a clinician.
name: Medial collateral ligament injury
synonyms: [Medial collateral ligament tear, MCL sprain, MCL tear, MCL injury, Medial collateral ligament sprain,
  Tibial collateral ligament injury]
icd10cm: S83.419A
urgency: routine
department: orthopaedics
summary: >-
  A football player or skier is struck on the outer side of the knee with the foot planted and has pain, local swelling
  and tenderness along the inner side. Valgus stress at 30 degrees of flexion is painful and opens the medial joint
  line. Effusion is small and drawer tests are normal. MRI shows edema or a tear of the ligament.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0.08, teen: 1, young: 1, middle: 0.35, old: 0.08}
female_share: 0.32
course: [hours, days]
findings:
  knee_pain: 0.97
  valgus_laxity: 0.88
  medial_knee_pain: 0.8
  direct_blow: 0.55
  sports_activity: 0.78
  trauma: 0.85
  twisting_injury: 0.3
  joint_swelling: 0.5
  joint_instability: 0.38
  joint_line_tenderness: 0.32
  popping_sensation: 0.25
  ligament_tear_on_imaging: 0.78
  lachman_test: 0.07
  varus_laxity: 0.02
settled_by: [Valgus stress test, MRI of the knee]
treatments: [physiotherapy, supportive]
