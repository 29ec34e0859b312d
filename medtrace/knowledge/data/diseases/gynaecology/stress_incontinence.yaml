# Model-written; not reviewed by a clinician.
name: Stress urinary incontinence
synonyms: [Stress incontinence, Genuine stress incontinence, Intrinsic sphincter deficiency]
icd10cm: N39.3
urgency: routine
department: gynaecology
is_a: urinary_incontinence_mixed
summary: >-
  A multiparous, obese or postmenopausal woman, or a man after prostatectomy, leaks small amounts of urine on coughing,
  sneezing, laughing, lifting or exercising. There is no urgency, dysuria or leakage at night. Urine escapes at the
  moment of a cough with a full bladder, the urethra is hypermobile and there may be a cystocele. Urinalysis and
  post-void residual are normal.
per_100k: 250
age: {newborn: 0, infant: 0, child: 0, teen: 0.02, young: 0.35, middle: 1, old: 0.9}
female_share: 0.95
course: [months, years]
findings:
  urinary_incontinence: 0.99
  stress_leakage: 0.95
  multiparity: 0.65
  obesity: 0.45
  postmenopausal: 0.48
  urethral_hypermobility: 0.55
  vaginal_bulge: 0.25
  vaginal_atrophy: 0.22
  chronic_cough: 0.13
  urological_procedure: 0.04
  urinary_urgency: 0.1
  nocturia: 0.08
  raised_residual_volume: 0.02
  dysuria: 0.02
  detrusor_overactivity: 0.03
settled_by: [Cough stress test, Urinalysis and post-void residual]
treatments: [physiotherapy, lifestyle, surgery]
