# Model-written; not reviewed by a clinician.
name: COVID-19
synonyms: [Coronavirus disease 2019, SARS-CoV-2 infection, COVID, COVID-19 pneumonia, Covid pneumonia, Covid infection,
  Coronavirus infection]
icd10cm: U07.1
urgency: urgent
department: infectious_diseases
summary: >-
  Days after contact with an infected person, a patient has fever, dry cough, sore throat, fatigue, muscle aches and
  loss of smell or taste. Older or obese patients may become breathless and hypoxemic in the second week. Labs show
  lymphopenia with raised CRP, ferritin and D-dimer. CT shows bilateral peripheral ground-glass opacities. A nasal swab
  is positive for SARS-CoV-2.
per_100k: 1500
age: {newborn: 0.1, infant: 0.4, child: 0.5, teen: 0.7, young: 1, middle: 1, old: 1}
female_share: 0.52
course: [days]
findings:
  fever: 0.66
  cough: 0.72
  dry_cough: 0.55
  fatigue: 0.64
  malaise: 0.48
  myalgia: 0.44
  headache: 0.44
  chills: 0.32
  sore_throat: 0.42
  coryza: 0.4
  anosmia: 0.28
  dyspnoea: 0.4
  progressive_dyspnoea: 0.21
  chest_pain: 0.14
  chest_tightness: 0.16
  diarrhoea: 0.15
  nausea: 0.15
  appetite_loss: 0.28
  tachypnoea: 0.27
  tachycardia: 0.28
  hypoxaemia: 0.27
  crackles: 0.22
  sick_contact: 0.38
  covid_exposure: 0.42
  positive_covid_test: 0.92
  lymphopenia: 0.45
  raised_crp: 0.62
  raised_d_dimer: 0.36
  raised_ldh: 0.36
  leucocytosis: 0.11
  ground_glass: 0.48
  cxr.infiltration: 0.38
  cxr.pneumonia: 0.3
  cxr.consolidation: 0.18
  cxr.effusion: 0.04
  bilateral_infiltrates: 0.3
  raised_ferritin: 0.35
  nasal_obstruction: 0.3
  sneezing: 0.15
  tonsillar_exudate: 0.01
settled_by: [SARS-CoV-2 PCR or antigen test]
treatments: [supportive, medication]
