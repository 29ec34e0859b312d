# Model-written; not reviewed by a clinician.
name: Biceps tendinopathy
synonyms: [Bicipital tendinitis, Biceps tendinitis, Bicipital tenosynovitis]
icd10cm: M75.20
urgency: routine
department: orthopaedics
implies: known_tendinopathy
summary: >-
  An adult who lifts or throws repeatedly has aching at the front of the shoulder that runs down the biceps and worsens
  with lifting, pulling or overhead reach. The bicipital groove is tender, and resisted forward flexion or supination
  reproduces the pain. Range of motion and muscle contour are normal. Ultrasound shows fluid around a thickened long
  head tendon.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.4
course: [weeks, months]
findings:
  shoulder_pain: 0.96
  bicipital_groove_tenderness: 0.88
  overhead_activity: 0.5
  repetitive_use: 0.45
  physical_strain: 0.35
  arm_pain: 0.35
  worse_with_activity: 0.5
  sports_activity: 0.28
  popeye_deformity: 0.01
  global_shoulder_restriction: 0.02
settled_by: [Clinical diagnosis, Shoulder ultrasound]
treatments: [physiotherapy, medication]
