# Model-written; not reviewed by a clinician.
name: Overflow incontinence
synonyms: [Chronic urinary retention, Overflow urinary incontinence]
icd10cm: N39.490
urgency: routine
department: urology
is_a: urinary_incontinence_mixed
summary: >-
  An older man with prostate enlargement, or a patient with diabetic neuropathy or on anticholinergic drugs, has
  constant dribbling of small amounts of urine by day and night without an urge. The stream is weak, with straining and
  a sense of incomplete emptying. A painless distended bladder is palpable, perineal sensation may be reduced, and the
  post-void residual is well over 200 milliliters.
per_100k: 35
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.01, young: 0.08, middle: 0.4, old: 1}
female_share: 0.35
course: [weeks, months]
findings:
  urinary_incontinence: 0.96
  continuous_leakage: 0.52
  post_void_dribbling: 0.55
  incomplete_emptying: 0.68
  weak_stream: 0.58
  urinary_hesitancy: 0.42
  nocturia: 0.48
  urinary_frequency: 0.42
  distended_bladder: 0.58
  raised_residual_volume: 0.95
  diabetes: 0.42
  enlarged_prostate: 0.38
  anticholinergic_drug: 0.22
  stocking_glove: 0.22
  recurrent_uti: 0.17
  detrusor_overactivity: 0.04
settled_by: [Post-void residual volume]
treatments: [interventional, medication, surgery]
