# Model-written; not reviewed by a clinician.
name: Failure to thrive
synonyms: [Faltering growth]
icd10cm: R62.51
urgency: routine
department: paediatrics
term: failure_to_thrive
summary: >-
  An infant's weight falls across the centiles, most often because too little is fed or taken. Examination and screening
  tests are otherwise normal.
per_100k: 150
age: {newborn: 0.3, infant: 1, child: 0.1, teen: 0.005, young: 0, middle: 0, old: 0}
female_share: 0.48
course: [weeks, months]
findings:
  failure_to_thrive: 0.97
  poor_feeding: 0.55
  underweight: 0.55
  spitting_up: 0.25
  irritability: 0.2
  fever: 0.02
  chronic_diarrhoea: 0.05
settled_by: [Feeding history and growth chart]
treatments: [lifestyle, supportive]
