# Model-written; not reviewed by a clinician.
name: Urethritis
synonyms: [Nongonococcal urethritis, Non-specific urethritis, Mycoplasma genitalium urethritis, NGU]
icd10cm: N34.2
urgency: routine
department: general_practice
summary: >-
  One to three weeks after unprotected sex, a young man has burning on urination, itching at the meatus and a thin,
  clear or cloudy urethral discharge. He has no fever, flank pain or testicular tenderness. First-void urine contains
  leukocytes and the routine culture is negative. A urethral smear shows neutrophils without diplococci, and nucleic
  acid tests may find Chlamydia or Mycoplasma genitalium.
per_100k: 70
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.35, young: 1, middle: 0.25, old: 0.04}
female_share: 0.12
course: [days, weeks]
findings:
  dysuria: 0.88
  urethral_discharge: 0.75
  watery_urethral_discharge: 0.48
  itching: 0.25
  penile_pain: 0.15
  urinary_frequency: 0.2
  unprotected_sex: 0.7
  multiple_partners: 0.55
  pyuria: 0.75
  leucocyte_esterase: 0.65
  sterile_pyuria: 0.45
  no_organisms_on_gram_stain: 0.5
  chlamydia_test: 0.3
  fever: 0.02
  urine_nitrites: 0.02
  flank_pain: 0.01
settled_by: [First-void urine NAAT, Urethral smear]
treatments: [antibiotics]
