# Model-written; not reviewed by a clinician.
name: Obstructive uropathy
synonyms: [Postrenal acute kidney injury, Postrenal azotemia, Urinary tract obstruction, Obstructive nephropathy,
  Ureteral obstruction, Hydronephrosis]
icd10cm: N13.9
urgency: urgent
department: urology
summary: >-
  An older man with prostate enlargement, or a patient with pelvic cancer, stones or recent pelvic surgery, has reduced
  or fluctuating urine output with lower abdominal or flank discomfort. The bladder may be palpable. Creatinine, urea
  and potassium are raised with a bland sediment. Ultrasound shows dilated renal pelvises and ureters, often with a
  large residual volume, and a brisk diuresis follows drainage.
per_100k: 35
age: {newborn: 0.15, infant: 0.08, child: 0.03, teen: 0.03, young: 0.1, middle: 0.35, old: 1}
female_share: 0.3
course: [days, weeks]
findings:
  hydronephrosis: 0.95
  bilateral_hydronephrosis: 0.58
  hydroureter: 0.52
  raised_creatinine: 0.85
  raised_urea: 0.78
  oliguria: 0.52
  flank_pain: 0.42
  lower_abdominal_pain: 0.35
  distended_bladder: 0.42
  voiding_difficulty: 0.48
  raised_residual_volume: 0.48
  enlarged_prostate: 0.42
  dx.benign_prostatic_hyperplasia: 0.35
  cancer: 0.22
  hyperkalaemia: 0.32
  nausea: 0.28
  cva_tenderness: 0.25
  red_cell_casts: 0.005
  granular_casts: 0.04
settled_by: [Renal and bladder ultrasound]
treatments: [interventional, surgery]
