# Model-written; not reviewed by a clinician.
name: Hypertensive nephrosclerosis
synonyms: [Hypertensive nephropathy, Hypertensive kidney disease, Benign nephrosclerosis, Arteriolar nephrosclerosis]
icd10cm: I12.9
urgency: routine
department: nephrology
is_a: chronic_kidney_disease
summary: >-
  An older patient, often of African ancestry, with many years of poorly controlled hypertension has a slowly rising
  creatinine with few symptoms. There is arteriovenous nicking in the retina and left ventricular hypertrophy.
  Proteinuria is under one gram a day and the sediment is bland. Both kidneys are small with finely granular surfaces,
  and biopsy shows hyaline arteriolosclerosis, global glomerulosclerosis and tubular atrophy.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.08, middle: 0.55, old: 1}
female_share: 0.42
course: [years]
findings:
  hypertension: 0.98
  raised_blood_pressure: 0.85
  raised_creatinine: 0.92
  proteinuria: 0.62
  small_kidneys: 0.58
  echogenic_kidneys: 0.35
  av_nicking: 0.38
  ecg.hypertrophy_pattern: 0.48
  african_ancestry: 0.35
  hyaline_arteriolosclerosis: 0.48
  tubulointerstitial_fibrosis: 0.38
  nocturia: 0.22
  missed_medication: 0.28
  heavy_proteinuria: 0.04
  red_cell_casts: 0.005
  haematuria: 0.06
settled_by: [Creatinine and urinalysis, Renal ultrasound]
treatments: [medication, lifestyle]
