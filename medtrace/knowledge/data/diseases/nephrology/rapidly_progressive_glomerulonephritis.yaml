# Model-written; not reviewed by a clinician.
name: Rapidly progressive glomerulonephritis
synonyms: [Crescentic glomerulonephritis, RPGN, Pauci-immune glomerulonephritis]
icd10cm: N01.9
urgency: emergency
department: nephrology
implies: known_glomerulonephritis
is_a: glomerulonephritis
summary: >-
  An adult has days to weeks of malaise, dark urine, falling urine output, edema and hypertension, sometimes with
  hemoptysis, sinusitis or purpura. Creatinine doubles within weeks. Urinalysis shows dysmorphic red cells, red cell
  casts and moderate protein. ANCA or anti-GBM antibody may be positive. Biopsy shows crescents of fibrin, macrophages
  and parietal cells filling Bowman space in most glomeruli.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.15, young: 0.45, middle: 0.8, old: 1}
female_share: 0.47
course: [days, weeks]
findings:
  raised_creatinine: 0.99
  marked_creatinine: 0.62
  raised_urea: 0.9
  haematuria: 0.97
  red_cell_casts: 0.82
  dysmorphic_red_cells: 0.65
  proteinuria: 0.92
  oliguria: 0.58
  peripheral_oedema: 0.55
  raised_blood_pressure: 0.62
  cola_urine: 0.38
  fatigue: 0.65
  glomerular_crescents: 0.93
  anca: 0.55
  pauci_immune: 0.42
  anti_gbm_antibody: 0.14
  haemoptysis: 0.2
  low_haemoglobin: 0.62
  fever: 0.25
settled_by: [Urgent kidney biopsy, "ANCA, anti-GBM and complement"]
treatments: [immunotherapy, medication, interventional]
