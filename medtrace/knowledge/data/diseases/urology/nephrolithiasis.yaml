# Model-written; not reviewed by a clinician.
name: Nephrolithiasis
synonyms: [Kidney stone, Urolithiasis, Ureterolithiasis, Ureteral stone, Renal calculus, Renal colic, Ureteric colic,
  Ureteral calculus, Calcium oxalate stone, Uric acid stone, Renal stone, Obstructing nephrolithiasis, Ureteric stone,
  Ureterovesical junction stone, Vesicoureteric junction stone, UVJ stone, VUJ stone]
icd10cm: N20.0
urgency: urgent
department: urology
summary: >-
  An adult, often with low fluid intake or previous stones, has sudden severe colicky flank pain radiating to the groin
  or testicle, with nausea and vomiting. The patient writhes and cannot find a comfortable position. There is
  costovertebral angle tenderness with a soft abdomen and no fever. Urinalysis shows red cells and sometimes
  envelope-shaped crystals. Noncontrast CT shows a ureteral stone with hydronephrosis.
per_100k: 350
age: {newborn: 0, infant: 0.005, child: 0.02, teen: 0.12, young: 0.8, middle: 1, old: 0.55}
female_share: 0.38
course: [hours, days]
findings:
  flank_pain: 0.9
  loin_to_groin_pain: 0.62
  colicky_pain: 0.55
  sudden_onset: 0.58
  writhing_in_pain: 0.42
  nausea: 0.65
  vomiting: 0.48
  haematuria: 0.85
  gross_haematuria: 0.28
  cva_tenderness: 0.58
  abdominal_pain: 0.42
  back_pain: 0.28
  dysuria: 0.18
  urinary_urgency: 0.18
  urinary_stone: 0.93
  hydronephrosis: 0.58
  oxalate_crystals: 0.25
  urine_urate_crystals: 0.07
  hypercalciuria: 0.25
  low_fluid_intake: 0.15
  fever: 0.05
  rebound_tenderness: 0.01
  red_cell_casts: 0.005
settled_by: [Noncontrast CT of the abdomen, Urinalysis]
treatments: [medication, interventional, supportive]
