# Model-written; not reviewed by a clinician.
name: Traveller's diarrhoea
synonyms: [Traveller's diarrhea, Traveler's diarrhea, Enterotoxigenic Escherichia coli infection, ETEC infection,
  Enterotoxigenic E. coli gastroenteritis, Traveler's diarrhea due to ETEC]
icd10cm: A04.1
urgency: routine
department: infectious_diseases
is_a: acute_gastroenteritis
summary: >-
  During or just after a trip to Mexico, South Asia or Africa, where street food, salads or tap water were consumed, a
  traveler has a few days of frequent watery stools with cramps, urgency and nausea. Fever is absent or slight and there
  is no blood or mucus. Dehydration is mild, and stool shows no leukocytes or parasites.
per_100k: 80
age: {newborn: 0, infant: 0.005, child: 0.08, teen: 0.5, young: 1, middle: 0.5, old: 0.2}
female_share: 0.5
course: [days]
findings:
  watery_diarrhoea: 0.94
  foreign_travel: 0.94
  latin_america_exposure: 0.45
  south_asia_exposure: 0.18
  colicky_pain: 0.72
  nausea: 0.52
  vomiting: 0.25
  suspect_food: 0.42
  untreated_water: 0.25
  tenesmus: 0.2
  dehydration: 0.3
  fever: 0.16
  e_coli: 0.25
  bloody_diarrhoea: 0.02
  faecal_leucocytes: 0.04
  steatorrhoea: 0.02
settled_by: [Clinical diagnosis, Stool PCR panel]
treatments: [supportive, antibiotics]
