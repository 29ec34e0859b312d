# Model-written; not reviewed by a clinician.
name: Gestational hypertension
synonyms: [Pregnancy-induced hypertension, Transient hypertension of pregnancy]
icd10cm: O13.9
urgency: urgent
department: obstetrics
summary: >-
  A previously normotensive woman beyond 20 weeks of gestation is found at prenatal visits to have blood pressure of at
  least 140/90 on two occasions. She feels well, with at most mild ankle swelling. Urine is free of protein, and
  platelets, creatinine and liver enzymes are normal. Fetal growth and heart rate are reassuring. Pressure returns to
  normal within twelve weeks of delivery.
per_100k: 70
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  pregnancy: 0.99
  late_pregnancy: 0.75
  mid_pregnancy: 0.18
  raised_blood_pressure: 0.97
  new_hypertension_in_pregnancy: 0.35
  peripheral_oedema: 0.25
  obesity: 0.28
  nulliparity: 0.25
  fetal_heartbeat: 0.35
  headache: 0.06
  proteinuria: 0.02
  thrombocytopenia: 0.01
  raised_transaminases: 0.01
  seizure: 0.01
settled_by: [Repeat blood pressure and urine protein-creatinine ratio, "Platelets, creatinine and liver enzymes"]
treatments: [observation, medication]
