# Model-written; not reviewed by a clinician.
name: Neurogenic bladder
synonyms: [Neurogenic lower urinary tract dysfunction, Diabetic cystopathy, Neuropathic bladder, Detrusor sphincter
  dyssynergia, Neurogenic detrusor overactivity, Neurogenic bladder dysfunction]
icd10cm: N31.9
urgency: routine
department: urology
implies: sphincter_dysfunction
summary: >-
  A patient with spinal cord injury, multiple sclerosis, spina bifida or long-standing diabetes has urgency with
  leakage, or poor bladder sensation with straining, incomplete emptying and dribbling, and recurrent urinary
  infections. There are neurologic signs in the legs or perineum. Residual volume is high. Urodynamics show an
  overactive detrusor with sphincter dyssynergia or an acontractile bladder; imaging may show trabeculation and
  hydronephrosis.
per_100k: 20
age: {newborn: 0.1, infant: 0.1, child: 0.15, teen: 0.15, young: 0.5, middle: 0.85, old: 1}
female_share: 0.5
course: [months, years]
findings:
  urinary_incontinence: 0.72
  incomplete_emptying: 0.52
  urinary_retention: 0.38
  urinary_urgency: 0.42
  urinary_frequency: 0.42
  raised_residual_volume: 0.72
  distended_bladder: 0.35
  recurrent_uti: 0.42
  spinal_injury: 0.25
  dx.multiple_sclerosis: 0.22
  diabetes: 0.32
  leg_weakness: 0.35
  numbness: 0.35
  hyperreflexia: 0.25
  detrusor_overactivity: 0.42
  thick_bladder_wall: 0.28
  hydronephrosis: 0.2
  constipation: 0.3
settled_by: [Post-void residual, Urodynamic study]
treatments: [interventional, medication]
