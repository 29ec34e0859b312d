# Model-written; not reviewed by a clinician.
name: Norovirus gastroenteritis
synonyms: [Norovirus infection, Norwalk virus infection, Winter vomiting disease, Norovirus]
icd10cm: A08.11
urgency: routine
department: general_practice
is_a: viral_gastroenteritis
summary: >-
  One to two days after exposure on a cruise ship, in a school or nursing home, or to shellfish, a patient has abrupt
  nausea, prominent vomiting, watery diarrhea and cramps with aches and little fever. Many companions are ill at once.
  There is mild dehydration and a soft abdomen. Stool has no blood or leukocytes, and recovery takes two to three days.
per_100k: 400
age: {newborn: 0.1, infant: 0.6, child: 1, teen: 0.7, young: 0.7, middle: 0.6, old: 0.6}
female_share: 0.52
course: [hours, days]
findings:
  vomiting: 0.88
  nausea: 0.85
  watery_diarrhoea: 0.85
  colicky_pain: 0.62
  sudden_onset: 0.42
  sick_contact: 0.65
  cruise_or_hotel_stay: 0.28
  care_home_resident: 0.1
  raw_seafood: 0.14
  fever: 0.35
  myalgia: 0.28
  headache: 0.22
  dehydration: 0.35
  norovirus_test: 0.45
  bloody_diarrhoea: 0.01
  faecal_leucocytes: 0.02
settled_by: [Clinical diagnosis, Stool norovirus PCR]
treatments: [supportive]
