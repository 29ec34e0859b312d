# Model-written; not reviewed by a clinician.
name: Anaplasmosis
synonyms: [Human granulocytic anaplasmosis, Anaplasma phagocytophilum infection, Human granulocytic ehrlichiosis,
  Anaplasma phagocytophilum]
icd10cm: A79.82
urgency: urgent
department: infectious_diseases
summary: >-
  One to two weeks after a deer tick bite in New England, New York, Wisconsin or Minnesota, an older adult has fever,
  chills, severe headache, myalgia and malaise with no rash and few findings on examination. Labs show leukopenia,
  thrombocytopenia and mildly elevated transaminases without hemolysis. The blood smear shows morulae within
  neutrophils, and Anaplasma PCR is positive.
per_100k: 1.2
age: {newborn: 0, infant: 0.01, child: 0.08, teen: 0.1, young: 0.3, middle: 0.8, old: 1}
female_share: 0.42
course: [days]
findings:
  fever: 0.96
  headache: 0.75
  myalgia: 0.75
  malaise: 0.8
  chills: 0.65
  nausea: 0.35
  joint_pain: 0.3
  tick_bite: 0.6
  outdoor_exposure: 0.6
  northeast_us_exposure: 0.75
  leucopenia: 0.62
  thrombocytopenia: 0.8
  raised_transaminases: 0.72
  granulocyte_morulae: 0.55
  rash: 0.05
  haemolysis: 0.02
  leucocytosis: 0.03
  confusion: 0.15
  appetite_loss: 0.4
  diarrhoea: 0.16
settled_by: [Anaplasma PCR, Blood smear]
treatments: [antibiotics]
