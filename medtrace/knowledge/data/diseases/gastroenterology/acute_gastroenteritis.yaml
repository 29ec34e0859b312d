# Model-written; not reviewed by a clinician.
name: Acute gastroenteritis
synonyms: [Gastroenteritis, Infectious gastroenteritis, Food poisoning]
icd10cm: A09
urgency: routine
department: gastroenterology
implies: known_gastroenteritis
summary: >-
  A day or two of watery diarrhea, vomiting and cramping abdominal pain follows a suspect meal or contact with someone
  ill. There may be fever and mild dehydration. The abdomen is soft, and no organism has been identified.
per_100k: 400
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.52
course: [hours, days]
findings:
  diarrhoea: 0.9
  watery_diarrhoea: 0.62
  nausea: 0.68
  vomiting: 0.62
  abdominal_pain: 0.68
  fever: 0.35
  dehydration: 0.25
  sick_contact: 0.25
  bloody_diarrhoea: 0.05
  guarding: 0.02
settled_by: [Examination, Stool tests if severe or bloody]
treatments: [supportive]
