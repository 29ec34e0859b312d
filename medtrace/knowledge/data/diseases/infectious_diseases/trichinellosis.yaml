# Model-written; not reviewed by a clinician.
name: Trichinellosis
synonyms: [Trichinosis, Trichinella spiralis infection, Trichinella infection]
icd10cm: B75
urgency: urgent
department: infectious_diseases
summary: >-
  A week after eating undercooked pork, bear or wild boar, a patient has abdominal pain, vomiting and diarrhea, followed
  by fever, severe muscle pain and weakness and swelling around both eyes. There are splinter and subconjunctival
  hemorrhages and tender muscles, including the jaw. Labs show marked eosinophilia and raised creatine kinase. Serology
  is positive, and muscle biopsy shows encysted coiled larvae.
per_100k: 0.04
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.5, young: 1, middle: 0.9, old: 0.4}
female_share: 0.38
course: [days, weeks]
findings:
  myalgia: 0.93
  fever: 0.8
  eyelid_swelling: 0.72
  facial_swelling: 0.35
  eosinophilia: 0.95
  raised_ck: 0.75
  undercooked_pork: 0.75
  rabbit_or_game_exposure: 0.25
  diarrhoea: 0.45
  abdominal_pain: 0.38
  muscle_tenderness: 0.5
  muscle_weakness: 0.42
  endocarditis_stigmata: 0.25
  subconjunctival_blood: 0.2
  headache: 0.4
  rash: 0.2
  leucocytosis: 0.6
  muscle_larvae: 0.75
settled_by: [Trichinella serology, Eosinophil count and creatine kinase]
treatments: [medication]
