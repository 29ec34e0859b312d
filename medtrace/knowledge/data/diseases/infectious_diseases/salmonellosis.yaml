# Model-written; not reviewed by a clinician.
name: Nontyphoidal salmonellosis
synonyms: [Salmonellosis, Salmonella gastroenteritis, Salmonella enteritis, Salmonella enteritidis infection, Salmonella
  enteritidis]
icd10cm: A02.0
urgency: urgent
department: infectious_diseases
is_a: acute_gastroenteritis
implies: known_gastroenteritis
summary: >-
  Half a day to three days after eating undercooked eggs or poultry, or handling a pet turtle or lizard, a patient has
  fever, nausea, vomiting, cramps and diarrhea that is sometimes bloody. The abdomen is diffusely tender. Stool contains
  leukocytes, and culture grows motile, non-lactose-fermenting gram-negative rods that produce hydrogen sulfide.
per_100k: 30
age: {newborn: 0.1, infant: 0.6, child: 1, teen: 0.7, young: 0.7, middle: 0.6, old: 0.6}
female_share: 0.52
course: [days]
findings:
  diarrhoea: 0.98
  watery_diarrhoea: 0.5
  bloody_diarrhoea: 0.32
  fever: 0.78
  colicky_pain: 0.78
  nausea: 0.58
  vomiting: 0.48
  chills: 0.28
  headache: 0.22
  undercooked_poultry: 0.48
  reptile_exposure: 0.18
  suspect_food: 0.45
  dehydration: 0.32
  leucocytosis: 0.4
  faecal_leucocytes: 0.52
  salmonella: 0.82
  rose_spots: 0.01
settled_by: [Stool culture or PCR]
treatments: [supportive, antibiotics]
