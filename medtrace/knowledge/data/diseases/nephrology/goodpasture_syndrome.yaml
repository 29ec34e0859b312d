# Model-written; not reviewed by a clinician.
name: Goodpasture syndrome
synonyms: [Anti-glomerular basement membrane disease, Anti-GBM disease, Goodpasture disease]
icd10cm: M31.0
urgency: emergency
department: nephrology
summary: >-
  A young male smoker has days to weeks of cough, hemoptysis and dyspnea with dark urine, edema and falling urine
  output, without sinus disease. There is iron deficiency anemia, a rapidly rising creatinine and red cell casts, with
  normal complement. Chest imaging shows bilateral alveolar infiltrates. Anti-GBM antibody is positive, and biopsy shows
  crescents with linear IgG along the glomerular basement membrane.
per_100k: 0.2
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.25, young: 1, middle: 0.5, old: 0.7}
female_share: 0.38
course: [days, weeks]
findings:
  haemoptysis: 0.75
  dyspnoea: 0.68
  cough: 0.68
  haematuria: 0.95
  cola_urine: 0.35
  red_cell_casts: 0.78
  dysmorphic_red_cells: 0.52
  proteinuria: 0.85
  raised_creatinine: 0.92
  oliguria: 0.42
  peripheral_oedema: 0.38
  raised_blood_pressure: 0.42
  low_haemoglobin: 0.78
  bilateral_infiltrates: 0.62
  crackles: 0.42
  smoking: 0.52
  anti_gbm_antibody: 0.93
  linear_gbm_staining: 0.82
  glomerular_crescents: 0.72
  haemosiderin_macrophages: 0.25
  recurrent_sinusitis: 0.02
  low_complement: 0.02
  fatigue: 0.6
  anca: 0.3
settled_by: [Anti-GBM antibody, Kidney biopsy]
treatments: [immunotherapy, interventional, medication]
