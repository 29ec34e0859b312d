# Model-written; not reviewed by a clinician.
name: Gastroschisis
synonyms: [Laparoschisis]
icd10cm: Q79.3
urgency: emergency
department: paediatrics
summary: >-
  A small or preterm newborn of a young mother has loops of thickened, matted intestine protruding through a
  full-thickness abdominal wall defect just to the right of a normally inserted umbilical cord, with no covering
  membrane. Maternal alpha-fetoprotein was raised and prenatal ultrasound showed free-floating bowel. Other anomalies
  are uncommon.
per_100k: 0.4
age: {newborn: 1, infant: 0.001, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [hours]
findings:
  exposed_bowel: 0.97
  present_from_birth: 0.6
  raised_afp: 0.5
  prematurity: 0.48
  low_birth_weight: 0.45
  small_for_dates: 0.25
  oligohydramnios: 0.15
  hypothermia: 0.12
  omphalocele: 0.03
  dysmorphic_features: 0.03
settled_by: [Clinical diagnosis, Prenatal ultrasound]
treatments: [surgery]
