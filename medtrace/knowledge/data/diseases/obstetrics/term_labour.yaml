# Model-written; not reviewed by a clinician.
name: Labour at term
synonyms: [Active labour, Term labour, Spontaneous labour]
labels: [Labour]
icd10cm: O80
urgency: urgent
department: obstetrics
implies: uterine_contractions
summary: >-
  At term, painful contractions come regularly and the cervix opens, with a show or broken waters. The fetal heart is
  reassuring.
per_100k: 900
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.06, old: 0}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  pregnancy: 0.98
  late_pregnancy: 0.95
  uterine_contractions: 0.96
  open_cervical_os: 0.8
  ruptured_membranes: 0.4
  fetal_heartbeat: 0.7
  heavy_vaginal_bleeding: 0.01
  fever: 0.02
settled_by: [Cervical examination, Fetal heart monitoring]
treatments: [supportive, observation]
