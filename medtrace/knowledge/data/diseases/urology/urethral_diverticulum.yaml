# Model-written; not reviewed by a clinician.
name: Urethral diverticulum
synonyms: [Female urethral diverticulum, Suburethral diverticulum]
icd10cm: N36.1
urgency: routine
department: urology
summary: >-
  A parous woman of thirty to sixty has months of dribbling after voiding, dysuria and painful intercourse, with
  recurrent urinary infections. There is a tender, soft mass on the anterior vaginal wall, and pressing it expresses
  urine or pus from the urethra. The cough stress test is negative. Pelvic MRI shows a fluid-filled pouch that wraps
  around and communicates with the urethra.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.04, young: 0.8, middle: 1, old: 0.35}
female_share: 0.95
course: [months, years]
findings:
  anterior_vaginal_wall_mass: 0.82
  post_void_dribbling: 0.62
  dysuria: 0.58
  dyspareunia: 0.55
  recurrent_uti: 0.55
  urethral_discharge: 0.42
  urinary_incontinence: 0.45
  urinary_frequency: 0.42
  haematuria: 0.17
  multiparity: 0.38
  fever: 0.02
settled_by: [Pelvic MRI]
treatments: [surgery]
