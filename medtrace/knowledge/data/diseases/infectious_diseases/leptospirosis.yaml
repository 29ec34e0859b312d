# Model-written; not reviewed by a clinician.
name: Leptospirosis
synonyms: [Weil disease, Leptospira infection, Icterohemorrhagic leptospirosis, Leptospira interrogans infection]
icd10cm: A27.9
urgency: urgent
department: infectious_diseases
summary: >-
  One to two weeks after swimming, surfing or wading in fresh water in Hawaii or the tropics, or working in sewers or
  with animals, a young man has abrupt fever, headache, photophobia and severe calf and back myalgia. The conjunctivae
  are suffused without discharge. Severe disease brings jaundice, kidney injury with low potassium, thrombocytopenia and
  lung hemorrhage. Bilirubin and creatine kinase are high with only modestly raised transaminases.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.5, young: 1, middle: 0.7, old: 0.25}
female_share: 0.2
course: [days]
findings:
  fever: 0.97
  myalgia: 0.88
  leg_pain: 0.5
  headache: 0.8
  chills: 0.6
  conjunctival_suffusion: 0.5
  conjunctivitis: 0.65
  jaundice: 0.42
  vomiting: 0.45
  photophobia: 0.2
  freshwater_exposure: 0.68
  rodent_exposure: 0.2
  tropical_exposure: 0.5
  farm_work: 0.15
  raised_creatinine: 0.5
  raised_bilirubin: 0.5
  raised_transaminases: 0.6
  raised_ck: 0.45
  thrombocytopenia: 0.5
  leucocytosis: 0.5
  haemoptysis: 0.08
  leptospira_test: 0.88
  rash: 0.1
settled_by: [Leptospira PCR and serology]
treatments: [antibiotics, supportive]
