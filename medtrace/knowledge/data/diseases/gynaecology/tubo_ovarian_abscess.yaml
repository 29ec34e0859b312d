# Model-written; not reviewed by a clinician.
name: Tubo-ovarian abscess
synonyms: [Tuboovarian abscess, Pyosalpinx]
icd10cm: N70.93
urgency: emergency
department: gynaecology
is_a: pelvic_inflammatory_disease
summary: >-
  A sexually active woman with earlier or untreated pelvic infection has high fever, chills, vomiting and worsening
  lower abdominal pain, more marked on one side. She looks ill, with purulent cervical discharge, cervical motion
  tenderness and an exquisitely tender adnexal mass. There is marked leukocytosis and the pregnancy test is negative.
  Ultrasound shows a complex, thick-walled, multiloculated adnexal collection containing debris.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0, teen: 0.4, young: 1, middle: 0.35, old: 0.02}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  fever: 0.88
  lower_abdominal_pain: 0.82
  adnexal_mass: 0.88
  complex_ovarian_mass: 0.62
  adnexal_tenderness: 0.78
  cervical_motion_tenderness: 0.65
  vaginal_discharge: 0.55
  purulent_cervical_discharge: 0.38
  leucocytosis: 0.85
  raised_crp: 0.45
  chills: 0.38
  tachycardia: 0.58
  nausea: 0.42
  vomiting: 0.32
  sexually_active: 0.68
  multiple_partners: 0.35
  previous_sti: 0.32
  guarding: 0.3
  pelvic_pain: 0.42
  intrauterine_device: 0.12
  raised_hcg: 0.01
settled_by: [Transvaginal ultrasound or CT, "Blood count, NAAT and pregnancy test"]
treatments: [antibiotics, interventional, surgery]
