# Model-written; not reviewed by a clinician.
name: Orthostatic proteinuria
synonyms: [Postural proteinuria]
icd10cm: R80.2
urgency: routine
department: nephrology
summary: >-
  A healthy, often tall and thin adolescent has protein on a dipstick at a school or sports examination. There are no
  symptoms, edema or hypertension. Creatinine, albumin and the urine sediment are normal, and total protein excretion is
  under one gram a day. Protein is present in daytime samples but absent from the first morning urine collected after
  lying down overnight.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.25, teen: 1, young: 0.12, middle: 0, old: 0}
female_share: 0.45
course: [weeks, months]
findings:
  proteinuria: 0.99
  normal_supine_urine_protein: 0.85
  tall_thin_build: 0.22
  sports_activity: 0.3
  peripheral_oedema: 0.01
  haematuria: 0.02
  raised_creatinine: 0.01
  low_albumin: 0.01
  heavy_proteinuria: 0.01
  raised_blood_pressure: 0.02
settled_by: [First-morning urine protein-to-creatinine ratio]
treatments: [observation]
