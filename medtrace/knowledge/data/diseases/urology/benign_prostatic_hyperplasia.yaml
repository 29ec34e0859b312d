# Model-written; not reviewed by a clinician.
name: Benign prostatic hyperplasia
synonyms: [BPH, Benign prostatic hypertrophy, Benign prostatic enlargement, Prostatic hyperplasia, Enlarged prostate]
icd10cm: N40.1
urgency: routine
department: urology
implies: enlarged_prostate
summary: >-
  A man over fifty has months to years of hesitancy, a weak intermittent stream, straining, terminal dribbling and
  incomplete emptying, with frequency, urgency and waking several times at night to void. Rectal examination finds a
  smooth, symmetrically enlarged, rubbery, nontender prostate without nodules. Urinalysis is normal, PSA is normal or
  mildly raised, and the post-void residual may be increased.
per_100k: 400
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.005, middle: 0.4, old: 1}
female_share: 0
only: {sex: M}
course: [months, years]
findings:
  weak_stream: 0.8
  nocturia: 0.82
  urinary_frequency: 0.72
  urinary_hesitancy: 0.65
  incomplete_emptying: 0.62
  post_void_dribbling: 0.5
  urinary_urgency: 0.45
  enlarged_prostate: 0.93
  smooth_enlarged_prostate: 0.78
  raised_residual_volume: 0.48
  raised_psa: 0.32
  urinary_retention: 0.13
  haematuria: 0.1
  thick_bladder_wall: 0.22
  prostate_nodule: 0.02
  tender_prostate: 0.02
  weight_loss: 0.02
  fever: 0.01
settled_by: [Digital rectal examination, Urinalysis and PSA, Post-void residual]
treatments: [medication, surgery, lifestyle]
