# Model-written; not reviewed by a clinician.
name: Thin basement membrane disease
synonyms: [Benign familial hematuria, Thin basement membrane nephropathy]
icd10cm: N02.9
urgency: routine
department: nephrology
summary: >-
  A healthy child or young adult has persistent microscopic hematuria found on a routine urinalysis. Several relatives
  have the same finding, without deafness or kidney failure. Blood pressure, hearing, creatinine and complement are
  normal and there is little or no proteinuria. The red cells are dysmorphic. Electron microscopy shows uniform thinning
  of the glomerular basement membrane.
per_100k: 2
age: {newborn: 0, infant: 0.05, child: 0.7, teen: 0.9, young: 1, middle: 0.6, old: 0.2}
female_share: 0.6
course: [months, years]
findings:
  microscopic_haematuria: 0.97
  dysmorphic_red_cells: 0.62
  family_similar_illness: 0.42
  family_kidney_disease: 0.3
  thin_gbm: 0.88
  normal_glomeruli: 0.48
  gross_haematuria: 0.12
  red_cell_casts: 0.17
  proteinuria: 0.12
  raised_creatinine: 0.03
  hearing_loss: 0.02
  peripheral_oedema: 0.01
  low_complement: 0.01
settled_by: [Urinalysis of patient and relatives, Kidney biopsy if atypical]
treatments: [observation]
