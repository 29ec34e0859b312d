# Model-written; not reviewed by a clinician.
name: Influenza
synonyms: [Flu, Seasonal influenza, Influenza A, Influenza B, Influenza virus infection]
icd10cm: J11.1
urgency: routine
department: general_practice
summary: >-
  In winter, an unvaccinated patient with sick contacts has abrupt high fever, chills, headache, severe muscle aches and
  exhaustion, with dry cough, sore throat and runny nose. The patient looks flushed and unwell, with a mildly red throat
  without exudate and clear lungs. White count is normal or low. A nasal swab is positive for influenza A or B.
per_100k: 3000
age: {newborn: 0.1, infant: 0.6, child: 1, teen: 0.9, young: 0.7, middle: 0.6, old: 0.55}
female_share: 0.52
course: [days]
findings:
  fever: 0.88
  chills: 0.68
  myalgia: 0.72
  headache: 0.64
  fatigue: 0.76
  malaise: 0.72
  cough: 0.88
  dry_cough: 0.62
  sore_throat: 0.56
  coryza: 0.6
  appetite_loss: 0.45
  sweating: 0.26
  sudden_onset: 0.48
  joint_pain: 0.22
  nausea: 0.19
  vomiting: 0.13
  diarrhoea: 0.1
  dyspnoea: 0.19
  chest_pain: 0.12
  tachycardia: 0.38
  hypoxaemia: 0.07
  pharyngeal_erythema: 0.35
  sick_contact: 0.48
  unvaccinated: 0.1
  positive_influenza_test: 0.86
  lymphopenia: 0.3
  raised_crp: 0.45
  cxr.infiltration: 0.1
  cxr.effusion: 0.02
  high_fever: 0.45
  nasal_obstruction: 0.4
  sneezing: 0.2
  cxr.no_finding: 0.8
  tonsillar_exudate: 0.02
settled_by: [Influenza PCR or antigen test]
treatments: [supportive, medication]
