# Model-written; not reviewed by a clinician.
name: Primary dysmenorrhoea
synonyms: [Primary dysmenorrhea, Functional dysmenorrhea, Spasmodic dysmenorrhea]
icd10cm: N94.4
urgency: routine
department: gynaecology
summary: >-
  An adolescent or young woman has crampy midline lower abdominal pain that starts with each period and lasts one to
  three days, radiating to the back and thighs, often with nausea, diarrhea, headache and missed school. It began within
  a year or two of menarche and responds to anti-inflammatory drugs. Cycles are regular, she is well between periods,
  and the pelvic examination is normal.
per_100k: 500
age: {newborn: 0, infant: 0, child: 0.02, teen: 1, young: 0.55, middle: 0.03, old: 0}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  dysmenorrhoea: 0.94
  lower_abdominal_pain: 0.72
  cyclical_pelvic_pain: 0.35
  pelvic_pain: 0.42
  nausea: 0.45
  back_pain: 0.35
  diarrhoea: 0.22
  headache: 0.25
  vomiting: 0.2
  fatigue: 0.28
  relieved_by_nsaids: 0.3
  nulliparity: 0.25
  dyspareunia: 0.02
  uterosacral_nodularity: 0.01
  enlarged_uterus: 0.01
  fever: 0.01
settled_by: [Clinical diagnosis, Pelvic ultrasound if treatment fails]
treatments: [medication]
