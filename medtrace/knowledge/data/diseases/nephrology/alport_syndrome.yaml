# Model-written; not reviewed by a clinician.
name: Alport syndrome
synonyms: [Hereditary nephritis, X-linked Alport syndrome]
icd10cm: Q87.81
urgency: routine
department: nephrology
summary: >-
  A boy or young man has persistent microscopic hematuria with episodes of red urine, then proteinuria, hypertension and
  rising creatinine. He has bilateral high-frequency sensorineural hearing loss and blurred vision from anterior
  lenticonus or retinal flecks. Maternal uncles had deafness and kidney failure. Complement is normal. Electron
  microscopy shows irregular thinning, thickening and splitting of the glomerular basement membrane in a basket-weave
  pattern.
per_100k: 0.5
age: {newborn: 0, infant: 0.1, child: 0.9, teen: 1, young: 0.5, middle: 0.1, old: 0.02}
female_share: 0.25
course: [months, years]
findings:
  haematuria: 0.98
  gross_haematuria: 0.45
  proteinuria: 0.68
  sensorineural_hearing_loss: 0.68
  hearing_loss: 0.78
  lenticonus: 0.3
  blurred_vision: 0.28
  family_kidney_disease: 0.72
  affected_male_relatives: 0.42
  raised_creatinine: 0.45
  raised_blood_pressure: 0.38
  red_cell_casts: 0.42
  dysmorphic_red_cells: 0.52
  basket_weave_gbm: 0.8
  low_complement: 0.01
  mesangial_iga: 0.01
settled_by: [COL4A3-5 gene testing, Kidney biopsy with electron microscopy, Audiometry]
treatments: [medication, interventional]
