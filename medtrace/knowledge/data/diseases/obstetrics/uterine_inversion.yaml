# Model-written; not reviewed by a clinician.
name: Uterine inversion
synonyms: [Inverted uterus, Puerperal uterine inversion]
icd10cm: O71.2
urgency: emergency
department: obstetrics
summary: >-
  During delivery of the placenta, often with firm traction on the cord or fundal pressure, a woman has sudden severe
  lower abdominal pain, heavy bleeding and shock out of proportion to the visible blood loss. A smooth, round, dark red
  mass protrudes through the cervix or vagina, and the uterine fundus cannot be felt in the abdomen at its expected
  place.
per_100k: 0.4
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.08, old: 0}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  inverted_fundus: 0.88
  postpartum: 0.72
  postpartum_bleeding: 0.62
  heavy_vaginal_bleeding: 0.68
  vaginal_bulge: 0.55
  lower_abdominal_pain: 0.52
  hypotension: 0.68
  tachycardia: 0.58
  adherent_placenta: 0.28
  pregnancy: 0.45
  large_at_birth: 0.18
  sudden_onset: 0.35
  pallor: 0.28
  fever: 0.01
settled_by: [Abdominal and vaginal examination]
treatments: [interventional, surgery, supportive]
