# Model-written; not reviewed by a clinician.
name: Physiological gynaecomastia
synonyms: [Physiological gynecomastia, Pubertal gynecomastia, Physiologic gynecomastia, Adolescent gynecomastia,
  Benign pubertal gynecomastia]
icd10cm: N62
urgency: routine
department: paediatrics
implies: gynaecomastia
summary: >-
  A healthy boy of 12 to 15 in mid-puberty notices a small, tender, firm, rubbery disc of tissue under one or both
  nipples and is embarrassed by it. The tissue is mobile, concentric and under four centimeters, with normal skin and no
  discharge. Growth, testicular size and pubic hair are normal for age, and he takes no drugs. It regresses within one
  to two years.
per_100k: 40
age: {newborn: 0.15, infant: 0.02, child: 0.1, teen: 1, young: 0.08, middle: 0.08, old: 0.15}
female_share: 0
only: {sex: M}
course: [weeks, months]
findings:
  gynaecomastia: 0.78
  subareolar_mass: 0.65
  breast_lump: 0.7
  breast_pain: 0.55
  breast_swelling: 0.38
  mobile_breast_lump: 0.28
  acne: 0.18
  obesity: 0.2
  small_testes: 0.01
  testicular_mass: 0.01
  nipple_discharge: 0.01
  axillary_lymphadenopathy: 0.01
  delayed_puberty: 0.02
settled_by: [Breast and testicular examination]
treatments: [observation]
