# Model-written; not reviewed by a clinician.
name: Multisystem inflammatory syndrome in children
synonyms: [MIS-C, Pediatric inflammatory multisystem syndrome, PIMS-TS]
icd10cm: M35.81
urgency: emergency
department: paediatrics
summary: >-
  A school-age child has several days of high fever two to six weeks after COVID-19, with abdominal pain, vomiting and
  diarrhea, a rash, red eyes and cracked lips. Tachycardia and shock may follow. C-reactive protein, ferritin, D-dimer,
  troponin and BNP are raised, with lymphopenia and low platelets. Echocardiography shows reduced ventricular function.
per_100k: 0.3
age: {newborn: 0.01, infant: 0.3, child: 1, teen: 0.6, young: 0.02, middle: 0, old: 0}
female_share: 0.4
course: [days]
findings:
  fever: 0.99
  high_fever: 0.7
  covid_exposure: 0.55
  dx.covid_19: 0.45
  positive_covid_test: 0.7
  abdominal_pain: 0.65
  vomiting: 0.6
  diarrhoea: 0.52
  rash: 0.55
  conjunctivitis: 0.55
  cracked_red_lips: 0.3
  tachycardia: 0.8
  hypotension: 0.45
  raised_crp: 0.98
  raised_ferritin: 0.75
  raised_d_dimer: 0.88
  raised_troponin: 0.55
  raised_natriuretic_peptide: 0.72
  lymphopenia: 0.65
  thrombocytopenia: 0.4
  reduced_ejection_fraction: 0.38
  coronary_aneurysm: 0.12
settled_by: ["Inflammatory markers, troponin and SARS-CoV-2 serology", Echocardiography]
treatments: [immunotherapy, medication, supportive]
