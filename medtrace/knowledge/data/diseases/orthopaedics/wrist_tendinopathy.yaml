# Model-written; not reviewed by a clinician.
name: Tendinitis of the wrist or forearm
synonyms: [Wrist tendinitis, Forearm tendinitis, Repetitive strain injury, Overuse syndrome]
icd10cm: M77.8
urgency: routine
department: orthopaedics
implies: known_tendinopathy
summary: >-
  With repeated work or sport, the wrist or forearm aches along a tendon, which is tender and hurts against resistance.
  There is no numbness.
per_100k: 120
age: {newborn: 0, infant: 0.05, child: 0.2, teen: 0.6, young: 1, middle: 0.7, old: 0.3}
female_share: 0.6
course: [weeks, months]
findings:
  wrist_pain: 0.8
  repetitive_use: 0.85
  worse_with_activity: 0.78
  arm_pain: 0.4
  point_tenderness: 0.55
  localised_swelling: 0.22
  median_numbness: 0.03
  fracture_seen: 0.01
settled_by: [Examination]
treatments: [supportive, physiotherapy]
