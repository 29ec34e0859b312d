# Model-written; not reviewed by a clinician.
name: Nappy dermatitis
synonyms: [Diaper dermatitis, Diaper rash, Nappy rash]
icd10cm: L22
urgency: routine
department: paediatrics
implies: nappy_rash
summary: >-
  A well infant has red, sore skin on the buttocks and genitals where the diaper touches, sparing the folds, often after
  diarrhea.
per_100k: 200
age: {newborn: 0.1, infant: 1, child: 0.03, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days, weeks]
findings:
  nappy_rash: 0.97
  skin_erythema: 0.8
  diarrhoea: 0.28
  irritability: 0.28
  skin_erosions: 0.15
  satellite_lesions: 0.1
  fever: 0.02
  vesicles: 0.02
settled_by: [Examination]
treatments: [supportive, medication]
