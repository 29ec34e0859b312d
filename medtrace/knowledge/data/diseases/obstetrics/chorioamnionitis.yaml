# Model-written; not reviewed by a clinician.
name: Chorioamnionitis
synonyms: [Intra-amniotic infection, Intraamniotic infection, Amnionitis, Chorio]
icd10cm: O41.1290
urgency: emergency
department: obstetrics
summary: >-
  A woman in late pregnancy whose membranes ruptured more than 18 hours ago, or who has had a long labor with many
  vaginal examinations, develops fever and chills. She is tachycardic, the uterine fundus is tender and the amniotic
  fluid is purulent or foul smelling. The fetal heart rate is above 160. The white cell count is raised with a left
  shift.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0, teen: 0.2, young: 1, middle: 0.06, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  pregnancy: 0.98
  late_pregnancy: 0.88
  fever: 0.96
  ruptured_membranes: 0.78
  prolonged_membrane_rupture: 0.35
  uterine_tenderness: 0.62
  fetal_tachycardia: 0.55
  tachycardia: 0.78
  leucocytosis: 0.75
  foul_lochia: 0.38
  foul_vaginal_discharge: 0.48
  uterine_contractions: 0.5
  abdominal_pain: 0.42
  chills: 0.3
  amniotic_fluid_test: 0.22
  prolonged_labour: 0.2
  group_b_strep: 0.12
  cva_tenderness: 0.02
settled_by: [Clinical diagnosis with white cell count and fetal monitoring, Amniotic fluid Gram stain and culture]
treatments: [antibiotics, surgery]
