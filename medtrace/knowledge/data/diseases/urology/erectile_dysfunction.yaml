# Model-written; not reviewed by a clinician.
name: Erectile dysfunction
synonyms: [Impotence, Male erectile disorder, Erectile disorder, Vasculogenic erectile dysfunction,
  Psychogenic erectile dysfunction]
icd10cm: N52.9
urgency: routine
department: urology
implies: impotence
summary: >-
  A middle-aged or older man with diabetes, hypertension, vascular disease or smoking, or taking an antidepressant, beta
  blocker or thiazide, has months of difficulty getting or keeping an erection firm enough for intercourse. Desire is
  preserved. Organic disease comes on gradually with loss of morning erections; sudden onset after stress with normal
  nocturnal erections suggests a psychological cause. The genitals and testosterone are usually normal.
per_100k: 350
age: {newborn: 0, infant: 0, child: 0, teen: 0.005, young: 0.2, middle: 0.85, old: 1}
female_share: 0
only: {sex: M}
course: [months, years]
findings:
  impotence: 0.99
  absent_morning_erections: 0.48
  diabetes: 0.35
  hypertension: 0.48
  hyperlipidaemia: 0.38
  smoking: 0.4
  obesity: 0.35
  known_coronary_disease: 0.17
  ssri: 0.12
  rate_slowing_drug: 0.17
  emotional_stress: 0.25
  low_libido: 0.17
  low_testosterone: 0.12
  penile_curvature: 0.03
  galactorrhoea: 0.005
settled_by: [Clinical diagnosis, "Glucose, lipids and morning testosterone"]
treatments: [medication, lifestyle, psychotherapy]
