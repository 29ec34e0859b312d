# Model-written; not reviewed by a clinician.
name: IgA nephropathy
synonyms: [Berger disease, Immunoglobulin A nephropathy, IgA nephritis, Mesangial IgA glomerulonephritis,
  Synpharyngitic glomerulonephritis]
icd10cm: N02.B9
urgency: routine
department: nephrology
implies: known_glomerulonephritis
is_a: glomerulonephritis
summary: >-
  A young man, often of Asian descent, has episodes of red or cola-colored urine that begin during or within a few days
  of a cold, sore throat or gastroenteritis, sometimes with flank ache. Between episodes there is microscopic hematuria
  and mild proteinuria, and hypertension may develop. The sediment has dysmorphic red cells and casts, and complement is
  normal. Biopsy shows mesangial proliferation with IgA deposits.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.3, teen: 0.85, young: 1, middle: 0.45, old: 0.2}
female_share: 0.32
course: [days, months]
findings:
  haematuria: 0.98
  gross_haematuria: 0.65
  synpharyngitic_haematuria: 0.45
  cola_urine: 0.42
  recent_viral_illness: 0.55
  sore_throat: 0.42
  coryza: 0.28
  episodic_symptoms: 0.42
  flank_pain: 0.25
  proteinuria: 0.78
  red_cell_casts: 0.58
  dysmorphic_red_cells: 0.58
  raised_blood_pressure: 0.42
  raised_creatinine: 0.38
  mesangial_iga: 0.9
  mesangial_expansion: 0.65
  raised_iga: 0.35
  asian_ancestry: 0.22
  low_complement: 0.02
  hearing_loss: 0.01
  palpable_purpura: 0.02
  microscopic_haematuria: 0.85
settled_by: [Kidney biopsy with immunofluorescence]
treatments: [medication]
