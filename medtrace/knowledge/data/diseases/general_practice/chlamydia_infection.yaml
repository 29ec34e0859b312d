# Model-written; not reviewed by a clinician.
name: Chlamydia infection
synonyms: [Chlamydia, Chlamydia trachomatis infection, Chlamydial urethritis, Chlamydial cervicitis, Genital chlamydia]
icd10cm: A74.9
urgency: routine
department: general_practice
summary: >-
  A sexually active person under 25 with a new partner has mild dysuria and scant clear or mucoid urethral discharge, or
  mucopurulent vaginal discharge with bleeding after intercourse and a friable cervix. Many have no symptoms. Urinalysis
  shows leukocytes without nitrites, the culture is sterile, and Gram stain shows neutrophils but no organisms. Nucleic
  acid testing is positive for Chlamydia trachomatis.
per_100k: 250
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.55, young: 1, middle: 0.08, old: 0.005}
female_share: 0.63
course: [days, weeks]
findings:
  dysuria: 0.52
  urethral_discharge: 0.28
  watery_urethral_discharge: 0.2
  vaginal_discharge: 0.38
  purulent_cervical_discharge: 0.3
  friable_cervix: 0.27
  postcoital_bleeding: 0.17
  intermenstrual_bleeding: 0.1
  dyspareunia: 0.12
  unprotected_sex: 0.72
  multiple_partners: 0.58
  chlamydia_test: 0.95
  pyuria: 0.45
  sterile_pyuria: 0.32
  no_organisms_on_gram_stain: 0.35
  fever: 0.03
  gram_negative_diplococci: 0.05
  urine_nitrites: 0.02
settled_by: [Nucleic acid amplification test]
treatments: [antibiotics]
