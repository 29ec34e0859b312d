# Model-written; not reviewed by a clinician.
name: Gestational diabetes
synonyms: [Gestational diabetes mellitus, GDM, Diabetes of pregnancy]
icd10cm: O24.419
urgency: routine
department: obstetrics
summary: >-
  A pregnant woman at 24 to 28 weeks, often overweight, older, with a family history of diabetes or a previous large
  baby, has a raised one-hour glucose challenge confirmed by an oral glucose tolerance test. She usually has no
  symptoms, though thirst and glycosuria may occur. Fundal height may exceed dates, and ultrasound shows a large fetus
  or polyhydramnios. Glucose was normal before pregnancy.
per_100k: 90
age: {newborn: 0, infant: 0, child: 0, teen: 0.05, young: 1, middle: 0.12, old: 0}
female_share: 1
only: {sex: F}
course: [weeks]
findings:
  pregnancy: 0.99
  mid_pregnancy: 0.45
  late_pregnancy: 0.5
  hyperglycaemia: 0.8
  abnormal_glucose_challenge: 0.68
  obesity: 0.55
  family_diabetes: 0.38
  glycosuria: 0.28
  large_for_dates: 0.25
  polyhydramnios: 0.18
  large_at_birth: 0.15
  polyuria: 0.12
  polydipsia: 0.12
  dx.polycystic_ovary_syndrome: 0.1
  ketosis: 0.02
settled_by: [Oral glucose tolerance test]
treatments: [lifestyle, medication]
