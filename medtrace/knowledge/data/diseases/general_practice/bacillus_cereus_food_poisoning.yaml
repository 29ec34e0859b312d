# Model-written; not reviewed by a clinician.
name: Bacillus cereus food poisoning
synonyms: [Bacillus cereus infection, Bacillus cereus gastroenteritis, Fried rice syndrome]
icd10cm: A05.4
urgency: routine
department: general_practice
is_a: acute_gastroenteritis
summary: >-
  Within one to six hours of eating reheated or fried rice from a buffet or leftovers, a patient has sudden nausea,
  repeated vomiting and cramps; a later form causes watery diarrhea after eight to sixteen hours. Dining companions are
  affected too. There is no fever or blood in the stool, and recovery takes less than a day.
per_100k: 15
age: {newborn: 0.02, infant: 0.1, child: 0.3, teen: 0.5, young: 0.9, middle: 1, old: 1}
female_share: 0.5
course: [hours]
findings:
  vomiting: 0.88
  nausea: 0.9
  colicky_pain: 0.65
  reheated_rice: 0.85
  suspect_food: 0.65
  sudden_onset: 0.52
  watery_diarrhoea: 0.42
  sick_contact: 0.35
  dehydration: 0.18
  fever: 0.04
  bloody_diarrhoea: 0.01
settled_by: [Clinical diagnosis]
treatments: [supportive]
