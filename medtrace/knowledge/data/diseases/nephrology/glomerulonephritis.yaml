# Model-written; not reviewed by a clinician.
name: Glomerulonephritis
synonyms: [Nephritic syndrome]
icd10cm: N05.9
urgency: urgent
department: nephrology
term: known_glomerulonephritis
summary: >-
  There is blood and protein in the urine, with red cell casts, edema, high blood pressure and a rising creatinine.
per_100k: 4
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.42
course: [days, weeks, months]
findings:
  haematuria: 0.92
  proteinuria: 0.9
  red_cell_casts: 0.55
  raised_creatinine: 0.65
  raised_blood_pressure: 0.62
  peripheral_oedema: 0.5
  dysuria: 0.02
settled_by: [Urine microscopy, Complement and antibodies, Kidney biopsy]
treatments: [medication, immunotherapy]
