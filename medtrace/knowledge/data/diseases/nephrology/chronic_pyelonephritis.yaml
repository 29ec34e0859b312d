# Model-written; not reviewed by a clinician.
name: Chronic pyelonephritis
synonyms: [Reflux nephropathy, Chronic atrophic pyelonephritis]
icd10cm: N11.9
urgency: routine
department: nephrology
summary: >-
  A patient with recurrent febrile urinary infections since childhood, from vesicoureteral reflux or stones, has
  hypertension, fatigue, nocturia or dull flank pain. Creatinine is raised with mild proteinuria and pyuria. Imaging
  shows small, asymmetric kidneys with coarse cortical scars over blunted calyces at the poles. Biopsy shows
  interstitial fibrosis and atrophic tubules filled with eosinophilic casts, resembling thyroid tissue.
per_100k: 5
age: {newborn: 0, infant: 0.05, child: 0.5, teen: 0.6, young: 1, middle: 0.8, old: 0.6}
female_share: 0.72
course: [months, years]
findings:
  recurrent_uti: 0.85
  renal_scarring: 0.85
  small_kidneys: 0.55
  asymmetric_kidneys: 0.42
  dx.vesicoureteral_reflux: 0.35
  reflux_on_cystogram: 0.3
  hypertension: 0.52
  raised_creatinine: 0.62
  proteinuria: 0.55
  pyuria: 0.55
  white_cell_casts: 0.18
  flank_pain: 0.35
  nocturia: 0.28
  fatigue: 0.42
  tubulointerstitial_fibrosis: 0.45
  fever: 0.18
  red_cell_casts: 0.01
settled_by: [Renal ultrasound or CT, DMSA scan]
treatments: [antibiotics, medication, surgery]
