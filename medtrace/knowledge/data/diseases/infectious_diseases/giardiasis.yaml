# Model-written; not reviewed by a clinician.
name: Giardiasis
synonyms: [Giardia lamblia infection, Giardia infection, Giardia duodenalis infection, Beaver fever, Giardia]
icd10cm: A07.1
urgency: routine
department: infectious_diseases
summary: >-
  One to three weeks after drinking stream water while camping, or after travel or day care exposure, a patient has
  persistent foul-smelling, greasy, floating, nonbloody diarrhea with bloating, flatulence, belching, cramps and weight
  loss. Fever is absent. Stool antigen is positive, and microscopy shows oval cysts or pear-shaped, binucleate
  flagellated trophozoites.
per_100k: 12
age: {newborn: 0.02, infant: 0.3, child: 1, teen: 0.6, young: 0.4, middle: 0.3, old: 0.2}
female_share: 0.45
course: [days, weeks]
findings:
  diarrhoea: 0.96
  steatorrhoea: 0.62
  foul_stool: 0.68
  watery_diarrhoea: 0.45
  chronic_diarrhoea: 0.3
  bloating: 0.72
  flatulence: 0.62
  colicky_pain: 0.62
  nausea: 0.48
  belching: 0.18
  weight_loss: 0.45
  fatigue: 0.4
  untreated_water: 0.58
  outdoor_exposure: 0.5
  freshwater_exposure: 0.28
  foreign_travel: 0.28
  low_iga: 0.06
  giardia_test: 0.82
  fever: 0.07
  bloody_diarrhoea: 0.01
  eosinophilia: 0.02
settled_by: [Stool Giardia antigen or PCR, Stool microscopy]
treatments: [antibiotics]
