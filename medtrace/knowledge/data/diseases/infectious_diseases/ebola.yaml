# Model-written; not reviewed by a clinician.
name: Ebola virus disease
synonyms: [Ebola, Ebola hemorrhagic fever, Ebola virus infection, Ebolavirus disease]
icd10cm: A98.4
urgency: emergency
department: infectious_diseases
summary: >-
  Within three weeks of caring for the sick, attending a burial or handling bats or bushmeat in west or central Africa,
  a patient has sudden fever, profound weakness, headache, myalgia and sore throat. Vomiting, profuse watery diarrhea,
  abdominal pain, hiccups, red eyes and a rash follow, then bleeding from the gums, gut and puncture sites, and shock.
  There is leukopenia, thrombocytopenia, high transaminases and kidney injury.
per_100k: 0.03
age: {newborn: 0.05, infant: 0.2, child: 0.3, teen: 0.4, young: 1, middle: 0.8, old: 0.3}
female_share: 0.52
course: [days]
findings:
  fever: 0.92
  fatigue: 0.8
  headache: 0.55
  myalgia: 0.5
  vomiting: 0.68
  diarrhoea: 0.68
  abdominal_pain: 0.45
  appetite_loss: 0.6
  sore_throat: 0.25
  conjunctivitis: 0.25
  maculopapular_rash: 0.15
  bleeding_tendency: 0.3
  gum_bleeding: 0.15
  gastrointestinal_bleeding: 0.2
  puncture_site_oozing: 0.12
  hypotension: 0.35
  dehydration: 0.45
  thrombocytopenia: 0.6
  leucopenia: 0.4
  raised_transaminases: 0.75
  raised_creatinine: 0.45
  africa_exposure: 0.96
  sick_contact: 0.6
  healthcare_worker: 0.2
  bat_or_cave_exposure: 0.06
  haemorrhagic_fever_test: 0.95
  joint_pain: 0.45
  petechiae: 0.12
  haematemesis: 0.08
settled_by: ["Ebola virus PCR, in isolation"]
treatments: [immunotherapy, supportive]
