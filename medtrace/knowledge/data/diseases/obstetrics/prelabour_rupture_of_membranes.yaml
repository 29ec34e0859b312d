# Model-written; not reviewed by a clinician.
name: Prelabour rupture of membranes
synonyms: [Prelabor rupture of membranes, Premature rupture of membranes, Preterm premature rupture of membranes,
  Preterm prelabor rupture of membranes, PROM, PPROM]
icd10cm: O42.90
urgency: urgent
department: obstetrics
summary: >-
  A pregnant woman reports a sudden gush or steady leak of clear fluid from the vagina before contractions have begun.
  Sterile speculum examination shows fluid pooling in the posterior fornix and coming from the os; it turns nitrazine
  paper blue and dries in a fern pattern. Ultrasound shows reduced amniotic fluid. She is afebrile, with a nontender
  uterus and a reassuring fetal heart rate.
per_100k: 90
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.08, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  pregnancy: 0.99
  late_pregnancy: 0.88
  ruptured_membranes: 0.96
  amniotic_fluid_test: 0.75
  oligohydramnios: 0.35
  vaginal_discharge: 0.3
  fetal_heartbeat: 0.58
  closed_cervical_os: 0.32
  sudden_onset: 0.25
  uterine_contractions: 0.12
  smoking: 0.2
  fever: 0.02
  uterine_tenderness: 0.02
  vaginal_bleeding: 0.05
settled_by: [Sterile speculum examination with nitrazine and fern tests, Ultrasound for fluid volume]
treatments: [antibiotics, medication, observation]
