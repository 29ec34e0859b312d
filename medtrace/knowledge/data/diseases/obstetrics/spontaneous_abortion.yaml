# Model-written; not reviewed by a clinician.
name: Miscarriage
synonyms: [Spontaneous abortion, Early pregnancy loss]
icd10cm: O03.9
urgency: urgent
department: obstetrics
summary: >-
  In early pregnancy there is bleeding with cramps and clots. Ultrasound shows no living pregnancy in the uterus, and
  hCG falls.
per_100k: 100
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.06, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  pregnancy: 0.95
  early_pregnancy: 0.85
  vaginal_bleeding: 0.9
  pelvic_pain: 0.7
  positive_pregnancy_test: 0.8
  passage_of_tissue: 0.4
  open_cervical_os: 0.35
  fetal_heartbeat: 0.02
  adnexal_mass: 0.02
settled_by: [Transvaginal ultrasound, Serial hCG]
treatments: [observation, medication, surgery]
