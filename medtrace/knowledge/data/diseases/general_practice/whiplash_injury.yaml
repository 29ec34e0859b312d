# Model-written; not reviewed by a clinician.
name: Cervical strain
synonyms: [Whiplash injury, Whiplash, Neck sprain, Neck strain, Whiplash-associated disorder, Cervical sprain]
icd10cm: S13.4XXA
urgency: routine
department: general_practice
implies: spinal_injury
summary: >-
  Hours to a day after a rear-end collision, an adult has aching neck pain and stiffness spreading to the shoulders,
  with an occipital headache. The paraspinal and trapezius muscles are tender and turning the head is limited. There is
  no midline bony tenderness, strength and sensation are normal, and imaging shows no fracture.
per_100k: 300
age: {newborn: 0, infant: 0.002, child: 0.06, teen: 0.3, young: 1, middle: 0.7, old: 0.25}
female_share: 0.6
course: [hours, days]
findings:
  neck_pain: 0.98
  trauma: 0.85
  rear_end_collision: 0.58
  spinal_injury: 0.4
  paraspinal_tenderness: 0.65
  neck_stiffness: 0.55
  reduced_range_of_motion: 0.6
  headache: 0.48
  shoulder_pain: 0.32
  pain_on_movement: 0.55
  dizziness: 0.15
  arm_weakness: 0.01
  fracture_seen: 0.01
  fever: 0.01
settled_by: [Clinical diagnosis, Cervical CT if decision rules require]
treatments: [medication, physiotherapy]
