# Model-written; not reviewed by a clinician.
name: Coccydynia
synonyms: [Coccygodynia, Tailbone pain, Coccyx contusion, Coccyx fracture]
icd10cm: M53.3
urgency: routine
department: orthopaedics
summary: >-
  After a fall on the buttocks or childbirth, the tailbone hurts on sitting and on rising, and is tender to touch.
per_100k: 40
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.75
course: [weeks, months]
findings:
  buttock_pain: 0.6
  low_back_pain: 0.45
  fall: 0.55
  point_tenderness: 0.8
  painful_defecation: 0.15
  radicular_leg_pain: 0.02
  fever: 0.01
settled_by: [Examination]
treatments: [supportive, medication]
