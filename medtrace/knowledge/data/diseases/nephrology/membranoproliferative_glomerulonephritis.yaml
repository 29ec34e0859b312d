# Model-written; not reviewed by a clinician.
name: Membranoproliferative glomerulonephritis
synonyms: [Mesangiocapillary glomerulonephritis, MPGN, Dense deposit disease, C3 glomerulopathy]
icd10cm: N05.5
urgency: urgent
department: nephrology
implies: known_glomerulonephritis
is_a: glomerulonephritis
summary: >-
  An older child, or an adult with hepatitis C, hepatitis B or cryoglobulinemia, has edema, hypertension and dark or
  frothy urine, a mixed nephritic and nephrotic picture. There is heavy proteinuria with red cell casts, raised
  creatinine and persistently low C3, sometimes with C3 nephritic factor. Biopsy shows lobulated hypercellular glomeruli
  with a split, tram-track basement membrane and subendothelial or dense intramembranous deposits.
per_100k: 0.5
age: {newborn: 0, infant: 0.02, child: 0.6, teen: 1, young: 0.9, middle: 0.8, old: 0.5}
female_share: 0.48
course: [weeks, months]
findings:
  peripheral_oedema: 0.72
  eyelid_swelling: 0.38
  haematuria: 0.85
  proteinuria: 0.96
  heavy_proteinuria: 0.55
  raised_blood_pressure: 0.62
  raised_creatinine: 0.58
  red_cell_casts: 0.52
  low_c3: 0.8
  low_c4: 0.35
  low_albumin: 0.55
  hepatitis_c_test: 0.32
  dx.hepatitis_c: 0.28
  injection_drug_use: 0.17
  cryoglobulins: 0.22
  c3_nephritic_factor: 0.25
  gbm_double_contour: 0.85
  subendothelial_deposits: 0.55
  mesangial_expansion: 0.58
  hypercellular_glomeruli: 0.48
settled_by: [Kidney biopsy, Complement and hepatitis serology]
treatments: [medication, immunotherapy]
