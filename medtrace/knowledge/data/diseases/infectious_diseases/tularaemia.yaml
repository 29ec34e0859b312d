# Model-written; not reviewed by a clinician.
name: Tularaemia
synonyms: [Tularemia, Rabbit fever, Francisella tularensis infection, Ulceroglandular tularemia]
icd10cm: A21.9
urgency: urgent
department: infectious_diseases
summary: >-
  A few days after skinning rabbits or a tick or deer fly bite in Arkansas, Missouri or Oklahoma, a hunter has abrupt
  fever, chills, headache and myalgia. A tender papule at the site becomes a punched-out ulcer with a black base, and
  the draining axillary or inguinal nodes are large, painful and may suppurate. Inhalation causes pneumonia with hilar
  adenopathy. Francisella serology is positive.
per_100k: 0.1
age: {newborn: 0, infant: 0.05, child: 0.8, teen: 0.6, young: 0.7, middle: 1, old: 0.8}
female_share: 0.3
course: [days, weeks]
findings:
  fever: 0.92
  chills: 0.55
  headache: 0.5
  myalgia: 0.45
  skin_ulcer: 0.65
  inoculation_lesion: 0.4
  eschar: 0.2
  tender_lymphadenopathy: 0.8
  axillary_lymphadenopathy: 0.42
  inguinal_lymphadenopathy: 0.25
  bubo: 0.22
  rabbit_or_game_exposure: 0.62
  tick_bite: 0.35
  midwest_us_exposure: 0.3
  cough: 0.22
  cxr.infiltration: 0.18
  francisella_test: 0.9
  gram_negative_coccobacilli: 0.25
  conjunctivitis: 0.06
settled_by: [Francisella serology or PCR]
treatments: [antibiotics]
