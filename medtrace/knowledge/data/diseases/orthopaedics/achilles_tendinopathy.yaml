# Model-written; not reviewed by a clinician.
name: Achilles tendinopathy
synonyms: [Achilles tendinitis, Achilles tendonitis, Achilles tendinosis]
icd10cm: M76.60
urgency: routine
department: orthopaedics
implies: known_tendinopathy
summary: >-
  A runner who has increased training has gradual pain and morning stiffness at the back of the heel. The tendon is
  tender and thickened a few centimeters above its insertion, and the calf squeeze test is normal.
per_100k: 180
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.3, young: 0.8, middle: 1, old: 0.5}
female_share: 0.48
course: [weeks, months]
findings:
  heel_pain: 0.8
  ankle_pain: 0.45
  achilles_tenderness: 0.94
  worse_with_activity: 0.75
  morning_stiffness: 0.4
  running: 0.45
  sports_activity: 0.55
  localised_swelling: 0.35
  fluoroquinolone: 0.05
  thompson_test: 0.01
settled_by: [Clinical diagnosis, Ultrasound of the tendon]
treatments: [physiotherapy, lifestyle]
