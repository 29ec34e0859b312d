# Model-written; not reviewed by a clinician.
name: Congenital muscular torticollis
synonyms: [Fibromatosis colli]
icd10cm: Q68.0
urgency: routine
department: paediatrics
summary: >-
  An infant of a few weeks, often after a breech or difficult birth, holds the head tilted to one side with the chin
  turned to the other. A firm, painless lump may be felt in the sternocleidomastoid, and the skull flattens on one side.
per_100k: 6
age: {newborn: 1, infant: 0.5, child: 0.005, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.42
course: [weeks, months]
findings:
  torticollis: 0.96
  sternocleidomastoid_mass: 0.5
  neck_mass: 0.5
  reduced_range_of_motion: 0.65
  present_from_birth: 0.45
  instrumental_birth: 0.22
  malpresentation: 0.18
  fever: 0.005
settled_by: [Clinical diagnosis, Ultrasound of the neck and hips]
treatments: [physiotherapy]
