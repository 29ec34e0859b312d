# Model-written; not reviewed by a clinician.
name: Prematurity
synonyms: [Preterm infant, Premature infant, Preterm newborn]
icd10cm: P07.30
urgency: urgent
department: paediatrics
implies: prematurity
summary: >-
  A baby born before 37 weeks is small, needs warmth and help with feeding, and may need oxygen or phototherapy while
  growing in the nursery.
per_100k: 300
age: {newborn: 1, infant: 0.05, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.46
course: [hours, days, weeks]
findings:
  prematurity: 0.98
  low_birth_weight: 0.75
  poor_feeding: 0.5
  neonatal_jaundice: 0.5
  respiratory_distress: 0.35
  apnoea: 0.2
  hypothermia: 0.15
settled_by: [Gestational age assessment]
treatments: [supportive]
