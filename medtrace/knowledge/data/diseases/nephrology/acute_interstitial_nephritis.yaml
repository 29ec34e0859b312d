# Model-written; not reviewed by a clinician.
name: Acute interstitial nephritis
synonyms: [Allergic interstitial nephritis, Drug-induced interstitial nephritis, Acute tubulointerstitial nephritis,
  AIN]
icd10cm: N10
urgency: urgent
department: nephrology
is_a: acute_kidney_injury
summary: >-
  One to three weeks after starting a penicillin, cephalosporin, sulfonamide, NSAID, diuretic or proton pump inhibitor,
  a patient has a rising creatinine with malaise, and often fever, a maculopapular rash, joint pain and flank
  discomfort. There is eosinophilia. Urinalysis shows sterile pyuria, white cell casts, eosinophils, microscopic
  hematuria and mild proteinuria. Biopsy shows interstitial edema with lymphocytes and eosinophils and normal glomeruli.
per_100k: 8
age: {newborn: 0, infant: 0.01, child: 0.08, teen: 0.2, young: 0.45, middle: 0.75, old: 1}
female_share: 0.52
course: [days, weeks]
findings:
  raised_creatinine: 0.98
  raised_urea: 0.82
  new_medication: 0.58
  antibiotic: 0.58
  penicillin: 0.28
  sulfonamide: 0.14
  nsaid: 0.3
  ppi: 0.17
  fever: 0.48
  maculopapular_rash: 0.42
  joint_pain: 0.25
  eosinophilia: 0.48
  urine_eosinophils: 0.52
  white_cell_casts: 0.48
  pyuria: 0.72
  sterile_pyuria: 0.45
  haematuria: 0.48
  proteinuria: 0.58
  oliguria: 0.32
  flank_pain: 0.25
  interstitial_nephritis_histology: 0.55
  red_cell_casts: 0.03
  positive_urine_culture: 0.03
settled_by: [Urine microscopy, Kidney biopsy]
treatments: [medication, supportive]
