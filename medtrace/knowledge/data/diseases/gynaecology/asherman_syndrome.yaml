# Model-written; not reviewed by a clinician.
name: Asherman syndrome
synonyms: [Intrauterine adhesions, Intrauterine synechiae, Uterine synechiae]
icd10cm: N85.6
urgency: routine
department: gynaecology
summary: >-
  After curettage for miscarriage, termination or postpartum bleeding, a woman's periods become very light or stop, and
  she cannot conceive. She may have monthly cramps without flow. Examination is normal, the pregnancy test is negative,
  and FSH, estradiol, prolactin and TSH are normal. No withdrawal bleeding follows estrogen and progestin. Hysteroscopy
  or saline ultrasound shows bands of scar across the uterine cavity.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0, teen: 0.02, young: 1, middle: 0.2, old: 0}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  uterine_instrumentation: 0.88
  amenorrhoea: 0.75
  infertility: 0.55
  intrauterine_adhesions: 0.55
  light_periods: 0.28
  previous_miscarriage: 0.38
  cyclical_pelvic_pain: 0.25
  postpartum_bleeding: 0.2
  dx.postpartum_endometritis: 0.12
  hot_flushes: 0.01
  raised_fsh: 0.01
  failure_to_lactate: 0.01
  galactorrhoea: 0.01
settled_by: [Hysteroscopy, Saline ultrasound and hormone panel]
treatments: [surgery, medication]
