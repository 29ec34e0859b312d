# Model-written; not reviewed by a clinician.
name: Ciguatera poisoning
synonyms: [Ciguatera, Ciguatera fish poisoning, Ciguatoxin poisoning]
icd10cm: T61.01XA
urgency: urgent
department: emergency
summary: >-
  Hours after eating barracuda, grouper or another large reef fish in the Caribbean or Pacific, a patient has vomiting,
  abdominal cramps and watery diarrhea, followed by tingling of the lips and limbs, itching, muscle aches, a metallic
  taste and a feeling that the teeth are loose. Cold objects feel burning hot. Bradycardia and hypotension may occur.
per_100k: 0.4
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.4, young: 1, middle: 1, old: 0.5}
female_share: 0.5
course: [hours, days]
findings:
  reef_fish_meal: 0.8
  caribbean_exposure: 0.35
  foreign_travel: 0.4
  vomiting: 0.55
  diarrhoea: 0.7
  abdominal_pain: 0.55
  perioral_tingling: 0.65
  paraesthesia: 0.85
  temperature_reversal: 0.65
  itching: 0.45
  myalgia: 0.5
  metallic_taste: 0.2
  fatigue: 0.5
  bradycardia: 0.2
  hypotension: 0.12
  fever: 0.03
settled_by: [Clinical diagnosis]
treatments: [supportive]
