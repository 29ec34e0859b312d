# Model-written; not reviewed by a clinician.
name: Hydrocele
synonyms: [Communicating hydrocele, Noncommunicating hydrocele, Congenital hydrocele, Hydrocele testis]
icd10cm: N43.3
urgency: routine
department: urology
summary: >-
  An infant boy or older man has painless swelling of one side of the scrotum; in infants it may grow during the day or
  with crying and shrink overnight. The swelling is smooth, soft, fluctuant and nontender, surrounds the testis and
  glows on transillumination. The examiner can get above it and there is no cough impulse. Ultrasound shows anechoic
  fluid around a normal testis.
per_100k: 45
age: {newborn: 1, infant: 0.7, child: 0.15, teen: 0.06, young: 0.1, middle: 0.18, old: 0.25}
female_share: 0
only: {sex: M}
course: [weeks, months]
findings:
  scrotal_swelling: 0.99
  transilluminates: 0.93
  scrotal_heaviness: 0.25
  fluctuant_swelling: 0.35
  present_from_birth: 0.25
  scrotal_pain: 0.06
  testicular_tenderness: 0.02
  scrotal_erythema: 0.02
  bag_of_worms: 0.01
  cough_impulse: 0.05
  fever: 0.01
settled_by: [Transillumination, Scrotal ultrasound]
treatments: [observation, surgery]
