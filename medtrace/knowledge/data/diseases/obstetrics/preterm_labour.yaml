# Model-written; not reviewed by a clinician.
name: Preterm labour
synonyms: [Preterm labor, Premature labor, Threatened preterm labor]
icd10cm: O60.00
urgency: emergency
department: obstetrics
summary: >-
  A woman between 20 and 37 weeks of gestation has regular, painful uterine contractions every few minutes, with pelvic
  pressure, low backache and a mucous or blood-tinged discharge. The cervix is dilating and effaced. Previous preterm
  birth, twins, urinary or genital infection and smoking raise the risk. The fetal tracing is reassuring. Ultrasound
  shows a short cervix and fetal fibronectin is positive.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0, teen: 0.2, young: 1, middle: 0.08, old: 0}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  pregnancy: 0.99
  late_pregnancy: 0.82
  mid_pregnancy: 0.15
  uterine_contractions: 0.96
  open_cervical_os: 0.82
  abdominal_pain: 0.48
  pelvic_pressure: 0.3
  back_pain: 0.28
  short_cervix: 0.25
  fetal_heartbeat: 0.58
  vaginal_bleeding: 0.15
  vaginal_discharge: 0.18
  prematurity: 0.2
  multiple_gestation: 0.12
  ruptured_membranes: 0.12
  fever: 0.03
  uterine_tenderness: 0.04
settled_by: [Cervical examination and tocography, Cervical length and fetal fibronectin]
treatments: [medication, observation]
