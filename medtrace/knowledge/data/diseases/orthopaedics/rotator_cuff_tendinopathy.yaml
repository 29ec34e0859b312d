# Model-written; not reviewed by a clinician.
name: Rotator cuff tendinopathy
synonyms: [Subacromial impingement syndrome, Shoulder impingement syndrome, Rotator cuff tendinitis, Subacromial
  bursitis, Supraspinatus tendinitis, Supraspinatus tendinopathy, Calcific tendinitis of the shoulder, Subacromial
  impingement, Rotator cuff disease, Infraspinatus tendinopathy, Rotator cuff syndrome]
icd10cm: M75.40
urgency: routine
department: orthopaedics
implies: known_tendinopathy
summary: >-
  A painter, swimmer or thrower has weeks of aching over the outer shoulder when reaching overhead or lying on that
  side. There is a painful arc between 60 and 120 degrees of abduction, subacromial tenderness and positive Neer and
  Hawkins tests. Strength and passive range are preserved. Imaging shows a thickened tendon and bursal fluid without a
  full tear.
per_100k: 450
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.5
course: [weeks, months]
findings:
  shoulder_pain: 0.98
  overhead_activity: 0.8
  painful_arc: 0.78
  night_pain: 0.45
  repetitive_use: 0.42
  sports_activity: 0.28
  pain_on_movement: 0.55
  worse_with_activity: 0.4
  rotator_cuff_weakness: 0.2
  global_shoulder_restriction: 0.03
  tendon_tear_on_imaging: 0.05
  fever: 0.01
settled_by: [Clinical diagnosis, Shoulder ultrasound]
treatments: [physiotherapy, medication]
