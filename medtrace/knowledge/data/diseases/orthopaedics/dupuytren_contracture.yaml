# Model-written; not reviewed by a clinician.
name: Dupuytren contracture
synonyms: [Dupuytren disease, Palmar fibromatosis, Palmar fascial fibromatosis, Dupuytren's]
icd10cm: M72.0
urgency: routine
department: orthopaedics
summary: >-
  An older man of northern European descent, often with diabetes, smoking or heavy drinking, has painless nodules and
  puckering in the palm that have become firm cords over years. The ring and little fingers are drawn into fixed flexion
  and cannot be straightened even passively, so he cannot lay the hand flat. Sensation is normal.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.45, old: 1}
female_share: 0.2
course: [months, years]
findings:
  palmar_cord: 0.97
  reduced_range_of_motion: 0.52
  alcohol_excess: 0.3
  diabetes: 0.28
  smoking: 0.38
  northern_european_ancestry: 0.25
  family_similar_illness: 0.25
  skin_thickening: 0.25
  hand_pain: 0.14
  finger_triggering: 0.04
  numbness: 0.02
settled_by: [Clinical diagnosis]
treatments: [surgery, interventional]
