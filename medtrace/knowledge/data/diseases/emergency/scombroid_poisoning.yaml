# Model-written; not reviewed by a clinician.
name: Scombroid poisoning
synonyms: [Scombroid, Histamine fish poisoning, Scombroid fish poisoning, Scombrotoxin poisoning]
icd10cm: T61.11XA
urgency: urgent
department: emergency
summary: >-
  Within an hour of eating tuna, mackerel or mahi-mahi that tasted peppery, a diner with no known allergy has flushing
  of the face, neck and upper chest, throbbing headache, burning mouth, palpitations, abdominal cramps and diarrhea.
  There is tachycardia and a warm blanching rash, sometimes with itching or wheeze. Others who shared the fish are also
  affected, and symptoms settle within hours.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.4, young: 1, middle: 1, old: 0.5}
female_share: 0.5
course: [hours]
findings:
  dark_fish_meal: 0.85
  suspect_food: 0.35
  flushing: 0.9
  headache: 0.6
  palpitations: 0.4
  tachycardia: 0.55
  rash: 0.5
  itching: 0.3
  urticaria: 0.15
  diarrhoea: 0.4
  abdominal_pain: 0.35
  nausea: 0.45
  metallic_taste: 0.2
  dizziness: 0.3
  wheeze: 0.1
  household_same_symptoms: 0.2
  sudden_onset: 0.4
  fever: 0.02
settled_by: [Clinical diagnosis]
treatments: [medication, supportive]
