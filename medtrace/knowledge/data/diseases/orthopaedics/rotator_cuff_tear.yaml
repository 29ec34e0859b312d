# Model-written; not reviewed by a clinician.
name: Rotator cuff tear
synonyms: [Supraspinatus tear, Supraspinatus rupture, Torn rotator cuff, Supraspinatus tendon tear, Rotator cuff injury]
icd10cm: M75.100
urgency: routine
department: orthopaedics
summary: >-
  An adult over 50 has lateral shoulder pain and weakness after a fall, a heavy lift or years of overhead work, with
  pain at night when lying on that side. Active abduction and external rotation are weak while passive motion is full.
  The arm drops when lowered from the side and the empty can test is positive. MRI or ultrasound shows a torn
  supraspinatus tendon.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.8, old: 1}
female_share: 0.45
course: [days, weeks, months]
findings:
  shoulder_pain: 0.97
  rotator_cuff_weakness: 0.82
  overhead_activity: 0.62
  night_pain: 0.52
  painful_arc: 0.5
  arm_weakness: 0.45
  reduced_range_of_motion: 0.45
  fall: 0.32
  repetitive_use: 0.25
  physical_strain: 0.2
  tendon_tear_on_imaging: 0.9
  global_shoulder_restriction: 0.04
  numbness: 0.03
  fever: 0.01
settled_by: [MRI or ultrasound of the shoulder]
treatments: [physiotherapy, surgery]
