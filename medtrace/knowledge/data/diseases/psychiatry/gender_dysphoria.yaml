# Model-written; not reviewed by a clinician.
name: Gender dysphoria
synonyms: [Gender identity disorder, Gender incongruence]
icd10cm: F64.9
urgency: routine
department: psychiatry
implies: gender_incongruence
summary: >-
  A child, adolescent or adult has for more than six months felt a marked mismatch between experienced gender and sex
  assigned at birth. The person wishes to be, dress and be treated as another gender and is distressed by their genitals
  or by pubertal changes, sometimes binding the chest. The distress affects school, work or relationships. Physical
  sexual development is normal.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.3, teen: 1, young: 0.6, middle: 0.1, old: 0.02}
female_share: 0.52
course: [months, years]
findings:
  gender_incongruence: 0.96
  depressed_mood: 0.45
  anxiety: 0.38
  social_withdrawal: 0.28
  suicidal_ideation: 0.2
  self_harm: 0.12
  school_difficulty: 0.15
  low_self_esteem: 0.15
  appearance_preoccupation: 0.12
  delusions: 0.01
  ambiguous_genitalia: 0.01
settled_by: [Clinical interview]
treatments: [psychotherapy, supportive, medication]
