# Model-written; not reviewed by a clinician.
name: Staphylococcal food poisoning
synonyms: [Staphylococcus aureus food poisoning, Staphylococcal gastroenteritis,
  Staphylococcus aureus enterotoxin poisoning]
icd10cm: A05.0
urgency: routine
department: general_practice
is_a: acute_gastroenteritis
summary: >-
  One to six hours after eating potato salad, mayonnaise, cream pastries or ham left out at a picnic, a patient has
  abrupt nausea, violent vomiting and abdominal cramps, sometimes with watery diarrhea. Others who shared the dish are
  also ill. There is no fever or blood in the stool, and symptoms resolve within a day.
per_100k: 40
age: {newborn: 0.02, infant: 0.1, child: 0.3, teen: 0.5, young: 0.9, middle: 1, old: 1}
female_share: 0.5
course: [hours]
findings:
  vomiting: 0.96
  nausea: 0.92
  colicky_pain: 0.72
  sudden_onset: 0.6
  suspect_food: 0.8
  mayonnaise_dish: 0.62
  sick_contact: 0.45
  watery_diarrhoea: 0.45
  retching: 0.28
  dehydration: 0.22
  fever: 0.06
  bloody_diarrhoea: 0.01
  reheated_rice: 0.02
settled_by: [Clinical diagnosis]
treatments: [supportive]
