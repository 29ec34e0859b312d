# Model-written; not reviewed by a clinician.
name: Rocky Mountain spotted fever
synonyms: [Rickettsia rickettsii infection, Spotted fever rickettsiosis, RMSF]
icd10cm: A77.0
urgency: emergency
department: infectious_diseases
summary: >-
  In spring or summer, a week after camping or a tick bite in North Carolina, Tennessee, Oklahoma or nearby states, a
  patient has high fever, severe headache, myalgia and vomiting. On the third to fifth day a blanching macular rash
  starts on the wrists and ankles, spreads to the palms, soles and trunk, and turns petechial. Labs show
  thrombocytopenia, hyponatremia and raised transaminases. Confusion and shock may follow.
per_100k: 1
age: {newborn: 0, infant: 0.1, child: 0.9, teen: 0.7, young: 0.7, middle: 1, old: 0.8}
female_share: 0.4
course: [days]
findings:
  fever: 0.98
  headache: 0.88
  myalgia: 0.75
  rash: 0.88
  centripetal_rash: 0.58
  palm_sole_rash: 0.55
  petechiae: 0.5
  maculopapular_rash: 0.55
  vomiting: 0.5
  abdominal_pain: 0.3
  confusion: 0.22
  conjunctivitis: 0.25
  tick_bite: 0.55
  outdoor_exposure: 0.65
  southeast_us_exposure: 0.5
  thrombocytopenia: 0.6
  hyponatraemia: 0.5
  raised_transaminases: 0.55
  rickettsial_serology: 0.8
  eschar: 0.02
  nausea: 0.55
  severe_headache: 0.5
  macules: 0.5
  appetite_loss: 0.45
settled_by: [Clinical diagnosis, Rickettsial serology or skin biopsy PCR]
treatments: [antibiotics]
