# Model-written; not reviewed by a clinician.
name: Non-specific abdominal pain
synonyms: [Nonspecific abdominal pain, Functional abdominal pain]
icd10cm: R10.9
urgency: routine
by_exclusion: true
department: general_practice
implies: abdominal_pain
summary: >-
  The abdomen aches or cramps but is soft, with at most mild tenderness. There is no fever, and blood tests, urine and
  imaging are normal. It settles by itself.
per_100k: 300
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.62
course: [hours, days, weeks]
findings:
  abdominal_pain: 0.98
  nausea: 0.35
  abdominal_tenderness: 0.4
  bloating: 0.2
  guarding: 0.02
  rebound_tenderness: 0.01
  fever: 0.03
  leucocytosis: 0.05
  weight_loss: 0.02
  gastrointestinal_bleeding: 0.01
settled_by: ['Blood count, urinalysis and pregnancy test', Re-examination]
treatments: [observation, supportive]
