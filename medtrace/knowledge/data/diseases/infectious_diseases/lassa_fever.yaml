# Model-written; not reviewed by a clinician.
name: Lassa fever
synonyms: [Lassa hemorrhagic fever, Lassa virus infection]
icd10cm: A96.2
urgency: emergency
department: infectious_diseases
summary: >-
  One to three weeks after living in rural Nigeria, Sierra Leone or Liberia in a house with rats, a patient gradually
  develops fever, weakness, headache, exudative sore throat and retrosternal pain, with vomiting and diarrhea. Severe
  cases have swelling of the face and neck, mucosal bleeding and shock. There is proteinuria and a high AST.
  Sensorineural deafness often appears in recovery. Lassa PCR is positive.
per_100k: 0.01
age: {newborn: 0.05, infant: 0.2, child: 0.4, teen: 0.6, young: 1, middle: 0.7, old: 0.3}
female_share: 0.5
course: [days, weeks]
findings:
  fever: 0.96
  malaise: 0.7
  headache: 0.6
  sore_throat: 0.55
  tonsillar_exudate: 0.25
  chest_pain: 0.4
  vomiting: 0.5
  diarrhoea: 0.35
  abdominal_pain: 0.4
  myalgia: 0.45
  facial_swelling: 0.2
  gum_bleeding: 0.15
  hearing_loss: 0.2
  proteinuria: 0.5
  raised_transaminases: 0.65
  africa_exposure: 0.97
  rodent_exposure: 0.45
  haemorrhagic_fever_test: 0.93
  conjunctivitis: 0.3
  thrombocytopenia: 0.4
settled_by: ["Lassa virus PCR, in isolation"]
treatments: [medication, supportive]
