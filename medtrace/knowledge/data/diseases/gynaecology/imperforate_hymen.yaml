# Model-written; not reviewed by a clinician.
name: Imperforate hymen
synonyms: [Hymenal atresia]
icd10cm: Q52.3
urgency: urgent
department: gynaecology
summary: >-
  An adolescent girl with normal breast and pubic hair development has never menstruated but has had monthly lower
  abdominal cramps for several months, sometimes with back pain, constipation or urinary retention. A tender suprapubic
  mass may be felt. There is a tense, bluish, bulging membrane at the vaginal opening. Ultrasound shows a normal uterus
  above a vagina distended with blood. Hormone levels are normal.
per_100k: 1.5
age: {newborn: 0.08, infant: 0.02, child: 0.1, teen: 1, young: 0.03, middle: 0, old: 0}
female_share: 1
only: {sex: F}
course: [months]
findings:
  primary_amenorrhoea: 0.92
  bulging_hymen: 0.82
  cyclical_pelvic_pain: 0.62
  lower_abdominal_pain: 0.68
  normal_breast_development: 0.58
  abdominal_mass: 0.32
  urinary_retention: 0.2
  back_pain: 0.22
  constipation: 0.18
  pelvic_pressure: 0.2
  vaginal_bulge: 0.25
  absent_uterus: 0.01
  delayed_puberty: 0.01
settled_by: [Genital examination, Pelvic ultrasound]
treatments: [surgery]
