# Model-written; not reviewed by a clinician.
name: Meniscal tear
synonyms: [Medial meniscus tear, Lateral meniscus tear, Meniscus injury, Medial meniscus injury,
  Lateral meniscus injury, Torn meniscus, Meniscus tear, Bucket-handle meniscal tear]
icd10cm: S83.209A
urgency: routine
department: orthopaedics
summary: >-
  After twisting on a planted, bent knee, a patient has pain at the joint line and swelling that builds over a day. The
  knee clicks, catches or locks and hurts on squatting. There is joint line tenderness, a small effusion and a painful
  click on rotating the tibia while extending the knee. Ligaments are stable. MRI shows a tear reaching the meniscal
  surface.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0.04, teen: 0.7, young: 1, middle: 0.9, old: 0.5}
female_share: 0.35
course: [days, weeks, months]
findings:
  knee_pain: 0.98
  mcmurray_test: 0.72
  joint_line_tenderness: 0.75
  joint_locking: 0.6
  twisting_injury: 0.62
  joint_effusion: 0.55
  joint_swelling: 0.62
  medial_knee_pain: 0.45
  sports_activity: 0.55
  popping_sensation: 0.38
  pain_on_stairs: 0.35
  joint_instability: 0.25
  reduced_range_of_motion: 0.42
  meniscal_tear_seen: 0.9
  lachman_test: 0.05
  fever: 0.01
  extensor_lag: 0.12
settled_by: [MRI of the knee, McMurray test]
treatments: [physiotherapy, surgery]
