# Model-written; not reviewed by a clinician.
name: Epididymitis
synonyms: [Acute epididymitis, Epididymo-orchitis, Epididymoorchitis]
icd10cm: N45.1
urgency: urgent
department: urology
summary: >-
  A sexually active young man, or an older man with prostate enlargement, has pain and swelling on one side of the
  scrotum that build over a few days, with dysuria, urethral discharge or fever. The epididymis behind the testis is
  swollen and tender. Lifting the scrotum eases the pain, the lie is normal and the cremasteric reflex intact. There is
  pyuria, and Doppler ultrasound shows increased blood flow.
per_100k: 90
age: {newborn: 0, infant: 0.02, child: 0.12, teen: 0.45, young: 1, middle: 0.7, old: 0.55}
female_share: 0
only: {sex: M}
course: [days]
findings:
  scrotal_pain: 0.98
  scrotal_swelling: 0.8
  epididymal_tenderness: 0.82
  testicular_tenderness: 0.62
  scrotal_erythema: 0.52
  prehn_sign: 0.55
  dysuria: 0.48
  urinary_frequency: 0.3
  urethral_discharge: 0.22
  fever: 0.42
  unprotected_sex: 0.42
  multiple_partners: 0.32
  pyuria: 0.62
  increased_testicular_flow: 0.88
  chlamydia_test: 0.25
  gonococcus: 0.12
  e_coli: 0.22
  leucocytosis: 0.45
  absent_cremasteric_reflex: 0.03
  high_riding_testis: 0.01
  vomiting: 0.05
  reduced_testicular_flow: 0.01
settled_by: [Scrotal Doppler ultrasound, "Urinalysis, culture and NAAT"]
treatments: [antibiotics, supportive]
