# Model-written; not reviewed by a clinician.
name: Shigellosis
synonyms: [Bacillary dysentery, Shigella infection, Shigella gastroenteritis, Shigella dysentery]
icd10cm: A03.9
urgency: urgent
department: infectious_diseases
is_a: acute_gastroenteritis
summary: >-
  A child in day care, a traveler or a man who has sex with men has abrupt high fever and cramps, with watery diarrhea
  that turns into frequent small stools of blood and mucus with tenesmus. Young children may have a seizure. Stool is
  full of leukocytes, and culture grows nonmotile, non-lactose-fermenting gram-negative rods that make no hydrogen
  sulfide.
per_100k: 10
age: {newborn: 0.02, infant: 0.3, child: 1, teen: 0.6, young: 0.4, middle: 0.3, old: 0.2}
female_share: 0.48
course: [days]
findings:
  diarrhoea: 0.98
  bloody_diarrhoea: 0.75
  mucus_in_stool: 0.58
  fever: 0.88
  high_fever: 0.42
  colicky_pain: 0.8
  tenesmus: 0.52
  vomiting: 0.35
  sick_contact: 0.45
  foreign_travel: 0.25
  sex_with_men: 0.08
  seizure: 0.08
  dehydration: 0.35
  leucocytosis: 0.55
  faecal_leucocytes: 0.7
  shigella: 0.82
settled_by: [Stool culture or PCR]
treatments: [supportive, antibiotics]
