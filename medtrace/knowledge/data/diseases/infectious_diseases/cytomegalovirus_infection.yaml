# Model-written; not reviewed by a clinician.
name: Cytomegalovirus infection
synonyms: [CMV infection, CMV mononucleosis, Cytomegalovirus disease, CMV colitis, CMV pneumonitis,
  Cytomegalovirus colitis, Cytomegalovirus pneumonia]
icd10cm: B25.9
urgency: urgent
department: infectious_diseases
summary: >-
  A transplant recipient one to six months after grafting, or a patient with advanced HIV, has fever, malaise, diarrhea
  that may be bloody, or cough with interstitial infiltrates, with leukopenia and raised transaminases. Healthy adults
  have prolonged fever and fatigue with atypical lymphocytes, little pharyngitis and a negative heterophile test. CMV
  PCR is positive, and biopsy shows enlarged cells with owl's eye intranuclear inclusions.
per_100k: 8
age: {newborn: 0.02, infant: 0.1, child: 0.15, teen: 0.4, young: 1, middle: 0.9, old: 0.4}
female_share: 0.48
course: [days, weeks]
findings:
  fever: 0.85
  fatigue: 0.75
  malaise: 0.6
  myalgia: 0.35
  organ_transplant: 0.45
  immunosuppression: 0.6
  hiv_infection: 0.15
  diarrhoea: 0.35
  bloody_diarrhoea: 0.12
  abdominal_pain: 0.25
  dyspnoea: 0.2
  interstitial_infiltrates: 0.15
  leucopenia: 0.35
  thrombocytopenia: 0.25
  raised_transaminases: 0.6
  atypical_lymphocytes: 0.35
  splenomegaly: 0.2
  lymphadenopathy: 0.18
  sore_throat: 0.18
  cmv_test: 0.92
  owl_eye_inclusions: 0.4
  heterophile_antibody: 0.02
  tonsillar_exudate: 0.03
settled_by: [CMV PCR, Tissue biopsy]
treatments: [medication, supportive]
