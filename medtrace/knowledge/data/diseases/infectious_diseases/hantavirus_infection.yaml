# Model-written; not reviewed by a clinician.
name: Hantavirus infection
synonyms: [Hantavirus pulmonary syndrome, Hantavirus cardiopulmonary syndrome, Hemorrhagic fever with renal syndrome]
icd10cm: B33.4
urgency: emergency
department: infectious_diseases
summary: >-
  Weeks after cleaning a cabin or barn with mouse droppings in the rural southwestern United States, a healthy adult has
  fever, severe myalgia, headache and vomiting. After several days cough and dyspnea progress within hours to
  noncardiogenic pulmonary edema and shock. Labs show thrombocytopenia, hemoconcentration and leukocytosis with
  immunoblasts. Eurasian strains cause back pain, hemorrhage and kidney failure. Hantavirus IgM is positive.
per_100k: 0.04
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.5, young: 1, middle: 0.9, old: 0.4}
female_share: 0.37
course: [days]
findings:
  fever: 0.97
  myalgia: 0.85
  headache: 0.6
  vomiting: 0.55
  dyspnoea: 0.8
  cough: 0.6
  hypoxaemia: 0.75
  hypotension: 0.5
  tachypnoea: 0.75
  bilateral_infiltrates: 0.7
  cxr.edema: 0.55
  thrombocytopenia: 0.92
  raised_haemoglobin: 0.45
  leucocytosis: 0.7
  atypical_lymphocytes: 0.3
  raised_creatinine: 0.35
  rodent_exposure: 0.75
  southwest_us_exposure: 0.45
  haemorrhagic_fever_test: 0.92
  coryza: 0.03
settled_by: [Hantavirus IgM]
treatments: [supportive]
