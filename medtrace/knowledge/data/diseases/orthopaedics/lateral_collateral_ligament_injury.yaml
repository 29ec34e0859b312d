# Model-written; not reviewed by a clinician.
name: Lateral collateral ligament injury
synonyms: [Lateral collateral ligament tear, LCL tear, LCL injury, Fibular collateral ligament injury]
icd10cm: S83.429A
urgency: routine
department: orthopaedics
summary: >-
  An athlete takes a blow to the inner side of the knee and has pain, swelling and tenderness on the outer side down to
  the fibular head, with a sense of giving way. Varus stress at 30 degrees of flexion is painful and opens the lateral
  joint line. Peroneal nerve stretch may weaken dorsiflexion. MRI shows the ligament injury.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.08, teen: 1, young: 1, middle: 0.35, old: 0.08}
female_share: 0.3
course: [hours, days]
findings:
  knee_pain: 0.97
  varus_laxity: 0.9
  lateral_knee_pain: 0.78
  direct_blow: 0.52
  sports_activity: 0.72
  trauma: 0.85
  joint_swelling: 0.48
  joint_instability: 0.42
  foot_drop: 0.09
  ligament_tear_on_imaging: 0.78
  valgus_laxity: 0.03
  lachman_test: 0.08
settled_by: [Varus stress test, MRI of the knee]
treatments: [physiotherapy, surgery]
