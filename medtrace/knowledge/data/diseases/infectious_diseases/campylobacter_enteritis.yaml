# Model-written; not reviewed by a clinician.
name: Campylobacter enteritis
synonyms: [Campylobacteriosis, Campylobacter jejuni infection, Campylobacter gastroenteritis, Campylobacter]
icd10cm: A04.5
urgency: urgent
department: infectious_diseases
is_a: acute_gastroenteritis
implies: known_gastroenteritis
summary: >-
  Two to five days after undercooked chicken, raw milk or contact with a puppy, a patient has fever and aches followed
  by severe periumbilical or right lower quadrant cramps and diarrhea that often becomes bloody. Stool contains
  leukocytes and blood. Culture at 42 degrees grows curved, oxidase-positive gram-negative rods.
per_100k: 35
age: {newborn: 0.1, infant: 0.6, child: 1, teen: 0.7, young: 0.7, middle: 0.6, old: 0.6}
female_share: 0.46
course: [days]
findings:
  diarrhoea: 0.98
  bloody_diarrhoea: 0.52
  colicky_pain: 0.85
  fever: 0.75
  rlq_pain: 0.16
  periumbilical_pain: 0.22
  nausea: 0.42
  vomiting: 0.22
  myalgia: 0.28
  headache: 0.25
  undercooked_poultry: 0.52
  unpasteurised_dairy: 0.12
  dog_exposure: 0.12
  suspect_food: 0.38
  leucocytosis: 0.4
  faecal_leucocytes: 0.58
  campylobacter: 0.82
  watery_diarrhoea: 0.5
settled_by: [Stool culture or PCR]
treatments: [supportive, antibiotics]
