# Model-written; not reviewed by a clinician.
name: Typhus
synonyms: [Typhus fever, Murine typhus, Endemic typhus, Epidemic typhus, Louse-borne typhus, Rickettsia typhi infection,
  Rickettsia prowazekii infection]
icd10cm: A75.9
urgency: urgent
department: infectious_diseases
summary: >-
  A patient exposed to fleas from rats or opossums, or to body lice in a refugee camp, prison or shelter, has abrupt
  high fever, severe headache, chills and myalgia. Around the fifth day a maculopapular rash starts on the trunk and
  spreads outward, sparing the face, palms and soles. Severe cases become delirious. Labs show thrombocytopenia,
  hyponatremia and raised transaminases, and rickettsial serology is positive.
per_100k: 0.3
age: {newborn: 0, infant: 0.03, child: 0.5, teen: 0.8, young: 1, middle: 1, old: 0.6}
female_share: 0.45
course: [days, weeks]
findings:
  fever: 0.98
  headache: 0.82
  myalgia: 0.6
  chills: 0.6
  maculopapular_rash: 0.58
  trunk_first_rash: 0.42
  truncal_rash: 0.5
  confusion: 0.18
  cough: 0.25
  vomiting: 0.35
  flea_or_louse_exposure: 0.5
  rodent_exposure: 0.3
  homelessness: 0.15
  crowded_living: 0.2
  thrombocytopenia: 0.48
  raised_transaminases: 0.7
  hyponatraemia: 0.35
  rickettsial_serology: 0.88
  palm_sole_rash: 0.04
  photophobia: 0.22
settled_by: [Rickettsial serology or PCR]
treatments: [antibiotics]
