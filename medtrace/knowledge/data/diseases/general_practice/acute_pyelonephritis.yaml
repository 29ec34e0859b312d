# Model-written; not reviewed by a clinician.
name: Acute pyelonephritis
synonyms: [Pyelonephritis, Kidney infection, Upper urinary tract infection, Acute bacterial pyelonephritis, Pyelo]
icd10cm: N10
urgency: urgent
department: general_practice
is_a: urinary_tract_infection
summary: >-
  A young, pregnant or diabetic woman has a day or two of high fever, shaking chills, flank pain, nausea and vomiting,
  often after dysuria and frequency. She is tachycardic with costovertebral angle tenderness on one side. There is
  leukocytosis, and urinalysis shows pyuria, nitrites, bacteria and white cell casts. Culture grows Escherichia coli. CT
  may show a striated nephrogram with perinephric stranding.
per_100k: 150
age: {newborn: 0.15, infant: 0.4, child: 0.2, teen: 0.45, young: 1, middle: 0.55, old: 0.7}
female_share: 0.83
course: [days]
findings:
  fever: 0.9
  chills: 0.62
  flank_pain: 0.82
  cva_tenderness: 0.86
  back_pain: 0.35
  nausea: 0.6
  vomiting: 0.45
  dysuria: 0.58
  urinary_frequency: 0.5
  urinary_urgency: 0.35
  tachycardia: 0.55
  leucocytosis: 0.75
  raised_crp: 0.9
  pyuria: 0.95
  leucocyte_esterase: 0.88
  urine_nitrites: 0.6
  white_cell_casts: 0.35
  haematuria: 0.35
  positive_urine_culture: 0.9
  e_coli: 0.72
  perinephric_stranding: 0.45
  pregnancy: 0.1
  diabetes: 0.17
  abdominal_pain: 0.35
settled_by: [Urinalysis and urine culture, CT if not improving]
treatments: [antibiotics]
