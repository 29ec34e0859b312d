# Model-written; not reviewed by a clinician.
name: Eclampsia
synonyms: [Eclamptic seizure, Postpartum eclampsia, Eclamptic]
icd10cm: O15.9
urgency: emergency
department: obstetrics
summary: >-
  A woman in late pregnancy, in labor or just after delivery has a generalized tonic-clonic seizure, preceded by severe
  headache, visual disturbance or epigastric pain. She has no history of epilepsy and often had little prenatal care.
  Afterward she is drowsy and confused, with marked hypertension, edema, hyperreflexia and clonus. Urine shows protein.
  Brain MRI may show posterior white matter edema.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0.4, young: 1, middle: 0.08, old: 0}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  seizure: 0.99
  tonic_clonic_seizure: 0.72
  pregnancy: 0.82
  late_pregnancy: 0.7
  postpartum: 0.2
  raised_blood_pressure: 0.93
  severe_hypertension: 0.42
  proteinuria: 0.78
  headache: 0.65
  visual_disturbance: 0.38
  peripheral_oedema: 0.5
  hyperreflexia: 0.45
  clonus: 0.2
  confusion: 0.45
  postictal_state: 0.32
  epigastric_pain: 0.15
  dx.preeclampsia: 0.22
  posterior_oedema: 0.15
  raised_transaminases: 0.22
  fever: 0.03
settled_by: [Blood pressure and urine protein, "Platelets, creatinine, liver enzymes and glucose"]
treatments: [medication, surgery]
