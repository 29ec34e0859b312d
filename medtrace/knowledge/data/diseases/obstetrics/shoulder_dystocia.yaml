# Model-written; not reviewed by a clinician.
name: Shoulder dystocia
synonyms: [Impacted fetal shoulders]
icd10cm: O66.0
urgency: emergency
department: obstetrics
summary: >-
  During vaginal delivery of a large baby at term, often to a mother with diabetes or obesity and after a prolonged
  second stage, the head delivers and then retracts against the perineum. The anterior shoulder is stuck behind the
  pubic bone and does not deliver with gentle traction.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.07, old: 0}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  turtle_sign: 0.88
  pregnancy: 0.95
  late_pregnancy: 0.9
  uterine_contractions: 0.6
  large_for_dates: 0.45
  large_at_birth: 0.45
  dx.gestational_diabetes: 0.25
  diabetes: 0.15
  obesity: 0.45
  prolonged_labour: 0.4
  instrumental_birth: 0.25
  oxytocin: 0.3
  multiparity: 0.4
  fetal_distress: 0.25
  postpartum_bleeding: 0.11
settled_by: [Clinical diagnosis]
treatments: [interventional]
