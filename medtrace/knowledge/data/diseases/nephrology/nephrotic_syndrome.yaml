# Model-written; not reviewed by a clinician.
name: Nephrotic syndrome
synonyms: [Nephrosis]
icd10cm: N04.9
urgency: urgent
department: nephrology
summary: >-
  A child or adult has weeks of puffy eyelids in the morning, pitting leg edema, weight gain and frothy urine,
  progressing to ascites and pleural effusions. Urine protein exceeds 3.5 grams a day, with oval fat bodies and fatty
  casts but few red cells. Serum albumin is low and cholesterol and triglycerides are high. Venous thrombosis and
  infection may complicate it.
per_100k: 5
age: {newborn: 0.03, infant: 0.25, child: 1, teen: 0.45, young: 0.45, middle: 0.55, old: 0.6}
female_share: 0.42
course: [days, weeks]
findings:
  peripheral_oedema: 0.92
  eyelid_swelling: 0.68
  facial_swelling: 0.42
  frothy_urine: 0.55
  weight_gain: 0.55
  heavy_proteinuria: 0.97
  low_albumin: 0.96
  hypercholesterolaemia: 0.82
  hypertriglyceridaemia: 0.52
  fatty_casts: 0.52
  ascites: 0.28
  cxr.effusion: 0.18
  fatigue: 0.45
  low_total_protein: 0.58
  scrotal_swelling: 0.1
  red_cell_casts: 0.02
  raised_jugular_venous_pressure: 0.03
settled_by: [Urine protein quantification, Serum albumin and lipids, Kidney biopsy in adults]
treatments: [medication]
