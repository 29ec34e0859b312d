# Model-written; not reviewed by a clinician.
name: Priapism
synonyms: [Ischemic priapism, Low-flow priapism, Veno-occlusive priapism]
icd10cm: N48.30
urgency: emergency
department: urology
summary: >-
  A man or boy with sickle cell disease, or one who took trazodone, sildenafil, an antipsychotic, cocaine or a penile
  injection, has a painful erection lasting more than four hours without sexual stimulation. The corpora cavernosa are
  rigid and tender while the glans is soft. Aspirated cavernosal blood is dark, hypoxic and acidotic, and Doppler
  ultrasound shows little or no arterial flow.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.55, young: 1, middle: 0.8, old: 0.25}
female_share: 0
only: {sex: M}
course: [hours]
findings:
  prolonged_erection: 0.98
  penile_pain: 0.88
  sickle_cell_disease: 0.3
  trazodone: 0.2
  pde5_inhibitor: 0.17
  antipsychotic: 0.1
  cocaine_use: 0.1
  african_ancestry: 0.3
  voiding_difficulty: 0.14
  penile_snap: 0.005
  fever: 0.02
settled_by: [Cavernosal blood gas]
treatments: [interventional, medication, surgery]
