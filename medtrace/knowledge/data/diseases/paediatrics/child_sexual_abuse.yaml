# Model-written; not reviewed by a clinician.
name: Child sexual abuse
synonyms: [Sexual abuse of a child, Childhood sexual abuse, Child molestation]
icd10cm: T74.22XA
urgency: urgent
department: paediatrics
summary: >-
  A child shows an abrupt change in behavior, with sexual knowledge or play beyond their age, new bedwetting,
  nightmares, withdrawal, falling grades or fear of a particular adult. There may be genital or anal pain, bleeding,
  bruising or discharge, recurrent urinary symptoms, a sexually transmitted infection or pregnancy, though the
  examination is often normal.
per_100k: 12
age: {newborn: 0, infant: 0.03, child: 1, teen: 0.8, young: 0, middle: 0, old: 0}
female_share: 0.8
course: [weeks, months]
findings:
  sexualised_behaviour: 0.55
  social_withdrawal: 0.42
  bedwetting: 0.32
  nightmares: 0.32
  school_difficulty: 0.35
  new_caregiver: 0.35
  anxiety: 0.38
  vaginal_discharge: 0.22
  vaginal_bleeding: 0.16
  dysuria: 0.22
  vulvar_erythema: 0.2
  bruising: 0.16
  abdominal_pain: 0.22
  gonococcus: 0.06
  chlamydia_test: 0.06
  irritability: 0.3
  fever: 0.03
settled_by: [Forensic interview and examination, Tests for sexually transmitted infections]
treatments: [psychotherapy, supportive]
