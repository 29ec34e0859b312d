# Model-written; not reviewed by a clinician.
name: Inevitable abortion
synonyms: [Inevitable miscarriage]
icd10cm: O03.9
urgency: urgent
department: obstetrics
is_a: spontaneous_abortion
summary: >-
  A woman less than 20 weeks pregnant has increasing vaginal bleeding with clots and painful lower abdominal cramps,
  sometimes with a gush of fluid. The cervical os is dilated, and membranes or the sac may be seen or felt within it,
  but no tissue has yet been passed. Ultrasound shows the gestation still inside the uterus, lying low, with or without
  cardiac activity.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  pregnancy: 0.92
  early_pregnancy: 0.68
  vaginal_bleeding: 0.98
  heavy_vaginal_bleeding: 0.45
  open_cervical_os: 0.93
  lower_abdominal_pain: 0.68
  abdominal_pain: 0.85
  pelvic_pain: 0.3
  intrauterine_pregnancy: 0.5
  absent_fetal_heartbeat: 0.32
  raised_hcg: 0.32
  ruptured_membranes: 0.1
  passage_of_tissue: 0.08
  closed_cervical_os: 0.01
  fever: 0.02
settled_by: [Speculum examination, Transvaginal ultrasound and Rh typing]
treatments: [observation, medication, surgery]
