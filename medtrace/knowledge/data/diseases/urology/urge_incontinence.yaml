# Model-written; not reviewed by a clinician.
name: Urge incontinence
synonyms: [Overactive bladder, Urgency incontinence, Detrusor overactivity, Detrusor instability,
  Urgency urinary incontinence]
icd10cm: N39.41
urgency: routine
department: urology
implies: detrusor_overactivity
is_a: urinary_incontinence_mixed
summary: >-
  An older woman has a sudden, overwhelming need to void and leaks before reaching the toilet, with frequency by day and
  several voids at night. Running water, arriving home or caffeine set it off, and coughing does not. There is no
  dysuria. Pelvic examination, urinalysis and post-void residual are normal. Urodynamic testing shows involuntary
  detrusor contractions during filling.
per_100k: 220
age: {newborn: 0, infant: 0, child: 0.06, teen: 0.04, young: 0.15, middle: 0.5, old: 1}
female_share: 0.72
course: [months, years]
findings:
  urinary_incontinence: 0.88
  urge_leakage: 0.78
  urinary_urgency: 0.95
  urinary_frequency: 0.82
  nocturia: 0.68
  detrusor_overactivity: 0.62
  postmenopausal: 0.45
  caffeine_excess: 0.17
  obesity: 0.32
  previous_stroke: 0.1
  stress_leakage: 0.1
  raised_residual_volume: 0.03
  dysuria: 0.03
  pyuria: 0.03
settled_by: [Bladder diary, Urinalysis and post-void residual]
treatments: [lifestyle, physiotherapy, medication]
