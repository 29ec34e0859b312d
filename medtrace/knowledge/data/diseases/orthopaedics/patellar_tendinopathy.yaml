# Model-written; not reviewed by a clinician.
name: Patellar tendinopathy
synonyms: [Patellar tendinitis, Patellar tendonitis, Jumper's knee]
icd10cm: M76.50
urgency: routine
department: orthopaedics
implies: known_tendinopathy
summary: >-
  A basketball or volleyball player has gradually increasing pain just below the kneecap on jumping, landing and
  running, at first only after play. There is focal tenderness at the inferior pole of the patella and pain on resisted
  extension. The knee has full motion without effusion or laxity. Ultrasound shows a thickened proximal tendon.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0.08, teen: 1, young: 1, middle: 0.35, old: 0.08}
female_share: 0.3
course: [weeks, months]
findings:
  knee_pain: 0.98
  patellar_tendon_tenderness: 0.9
  anterior_knee_pain: 0.78
  sports_activity: 0.82
  pain_on_stairs: 0.58
  worse_with_activity: 0.68
  running: 0.25
  relieved_by_rest: 0.38
  joint_effusion: 0.02
  tibial_tubercle_tenderness: 0.05
settled_by: [Clinical diagnosis, Ultrasound]
treatments: [physiotherapy]
