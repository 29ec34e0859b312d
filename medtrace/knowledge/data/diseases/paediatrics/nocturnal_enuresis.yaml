# Model-written; not reviewed by a clinician.
name: Nocturnal enuresis
synonyms: [Primary nocturnal enuresis, Monosymptomatic enuresis, Primary enuresis]
icd10cm: N39.44
urgency: routine
department: paediatrics
summary: >-
  A child aged five or older, more often a boy, wets the bed at least twice a week and has usually never been
  consistently dry at night. He is a deep sleeper and a parent had the same problem. Daytime voiding, thirst, growth and
  development are normal. He is embarrassed and avoids sleepovers. The abdomen, spine, genitals and urinalysis are
  normal.
per_100k: 150
age: {newborn: 0, infant: 0, child: 1, teen: 0.15, young: 0.005, middle: 0, old: 0}
female_share: 0.35
course: [months, years]
findings:
  bedwetting: 0.98
  urinary_incontinence: 0.3
  family_similar_illness: 0.3
  constipation: 0.15
  emotional_stress: 0.18
  low_self_esteem: 0.12
  dx.adhd: 0.1
  dysuria: 0.01
  polydipsia: 0.01
  glycosuria: 0.01
  weight_loss: 0.01
settled_by: [History and voiding diary, Urinalysis]
treatments: [lifestyle, medication]
