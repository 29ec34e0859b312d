# Model-written; not reviewed by a clinician.
name: Diabetic nephropathy
synonyms: [Diabetic kidney disease, Diabetic glomerulosclerosis, Kimmelstiel-Wilson disease, Nodular glomerulosclerosis,
  Diabetic glomerulonephropathy]
icd10cm: E11.21
urgency: routine
department: nephrology
is_a: chronic_kidney_disease
summary: >-
  A patient with ten or more years of poorly controlled diabetes, with retinopathy and neuropathy, has albuminuria that
  progresses to frothy urine, leg edema, hypertension and a slowly rising creatinine. Hemoglobin A1c is high. The
  sediment is bland and the kidneys are normal or large. Biopsy shows a thickened basement membrane, mesangial
  expansion, Kimmelstiel-Wilson nodules and hyalinosis of afferent and efferent arterioles.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.15, middle: 0.75, old: 1}
female_share: 0.44
course: [months, years]
findings:
  diabetes: 0.99
  raised_hba1c: 0.82
  hyperglycaemia: 0.65
  poor_glycaemic_control: 0.45
  proteinuria: 0.97
  heavy_proteinuria: 0.38
  raised_creatinine: 0.68
  hypertension: 0.82
  peripheral_oedema: 0.52
  frothy_urine: 0.28
  dx.diabetic_retinopathy: 0.42
  microaneurysms: 0.35
  stocking_glove: 0.35
  low_albumin: 0.32
  kimmelstiel_wilson_nodules: 0.45
  mesangial_expansion: 0.45
  gbm_thickening: 0.42
  glycosuria: 0.35
  red_cell_casts: 0.01
  low_complement: 0.01
settled_by: [Urine albumin-to-creatinine ratio, eGFR, Retinal examination]
treatments: [medication, lifestyle]
