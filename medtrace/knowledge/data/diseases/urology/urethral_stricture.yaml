# Model-written; not reviewed by a clinician.
name: Urethral stricture
synonyms: [Urethral stenosis, Bulbar urethral stricture, Urethral stricture disease]
icd10cm: N35.919
urgency: routine
department: urology
summary: >-
  A man with past urethritis, catheterization, urethral surgery or a straddle injury has a progressively weak, thin or
  spraying stream, with straining, incomplete emptying, dribbling and recurrent infections. The prostate is normal. The
  flow rate is low with a flat curve and a raised residual volume, and a catheter will not pass. Retrograde
  urethrography shows a narrowed segment of the bulbar urethra.
per_100k: 20
age: {newborn: 0, infant: 0.02, child: 0.05, teen: 0.12, young: 0.5, middle: 0.75, old: 1}
female_share: 0.04
course: [months, years]
findings:
  weak_stream: 0.9
  spraying_stream: 0.45
  urinary_hesitancy: 0.58
  incomplete_emptying: 0.65
  post_void_dribbling: 0.45
  urinary_frequency: 0.38
  dysuria: 0.28
  recurrent_uti: 0.25
  urinary_retention: 0.2
  raised_residual_volume: 0.68
  urethral_narrowing: 0.92
  previous_sti: 0.25
  urological_procedure: 0.28
  urinary_catheter: 0.22
  straddle_injury: 0.14
  enlarged_prostate: 0.08
settled_by: [Retrograde urethrogram, Uroflowmetry]
treatments: [interventional, surgery]
