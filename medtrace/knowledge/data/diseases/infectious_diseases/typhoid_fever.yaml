# Model-written; not reviewed by a clinician.
name: Typhoid fever
synonyms: [Enteric fever, Typhoid, Salmonella Typhi infection, Paratyphoid fever]
icd10cm: A01.00
urgency: urgent
department: infectious_diseases
summary: >-
  One to three weeks after travel to South Asia with street food or unsafe water, a patient has stepwise rising fever,
  headache, dry cough, abdominal pain and constipation that gives way to pea-soup diarrhea. There is relative
  bradycardia, a coated tongue, hepatosplenomegaly and faint salmon-colored rose spots on the trunk. Labs show
  leukopenia and raised transaminases. Blood culture grows Salmonella Typhi; ileal bleeding or perforation may occur in
  the third week.
per_100k: 1.2
age: {newborn: 0.01, infant: 0.15, child: 0.9, teen: 1, young: 1, middle: 0.4, old: 0.12}
female_share: 0.48
course: [days, weeks]
findings:
  fever: 0.98
  prolonged_fever: 0.45
  headache: 0.65
  abdominal_pain: 0.62
  constipation: 0.35
  diarrhoea: 0.45
  appetite_loss: 0.55
  malaise: 0.6
  dry_cough: 0.25
  relative_bradycardia: 0.35
  rose_spots: 0.3
  truncal_rash: 0.25
  hepatosplenomegaly: 0.3
  splenomegaly: 0.4
  abdominal_tenderness: 0.45
  leucopenia: 0.3
  raised_transaminases: 0.55
  tropical_exposure: 0.88
  south_asia_exposure: 0.58
  suspect_food: 0.25
  salmonella: 0.8
  positive_blood_culture: 0.7
  confusion: 0.12
  high_fever: 0.7
  hepatomegaly: 0.35
  fatigue: 0.65
settled_by: [Blood culture, Stool or marrow culture]
treatments: [antibiotics]
