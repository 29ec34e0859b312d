# Model-written; not reviewed by a clinician.
name: Urinary incontinence
synonyms: [Mixed urinary incontinence, Mixed incontinence]
icd10cm: N39.46
urgency: routine
department: urology
implies: urinary_incontinence
summary: >-
  Urine leaks both on coughing and with sudden urgency, and pads are worn. The urine is clear and the bladder empties.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.8
course: [months, years]
findings:
  urinary_incontinence: 0.98
  stress_leakage: 0.65
  urge_leakage: 0.65
  urinary_frequency: 0.5
  nocturia: 0.45
  multiparity: 0.45
  dysuria: 0.04
  saddle_anaesthesia: 0.01
settled_by: ['Bladder diary, urinalysis and residual volume', Urodynamics]
treatments: [physiotherapy, medication, surgery]
