# Model-written; not reviewed by a clinician.
name: Pes anserine bursitis
synonyms: [Anserine bursitis, Pes anserinus pain syndrome]
icd10cm: M70.50
urgency: routine
department: orthopaedics
implies: known_bursitis
summary: >-
  An overweight woman with diabetes or knee osteoarthritis, or a runner, has pain on the inner side of the knee when
  climbing stairs or rising from a chair and at night when the knees touch. There is focal tenderness on the upper
  medial tibia about five centimeters below the joint line. Valgus stress is painless and there is no effusion.
per_100k: 35
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.8, old: 1}
female_share: 0.78
course: [weeks, months]
findings:
  knee_pain: 0.97
  pes_anserine_tenderness: 0.9
  medial_knee_pain: 0.85
  pain_on_stairs: 0.58
  obesity: 0.55
  diabetes: 0.28
  dx.osteoarthritis: 0.35
  night_pain: 0.28
  running: 0.18
  joint_effusion: 0.05
  valgus_laxity: 0.02
  joint_locking: 0.02
settled_by: [Clinical diagnosis]
treatments: [physiotherapy, medication]
