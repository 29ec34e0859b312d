# Model-written; not reviewed by a clinician.
name: Scrub typhus
synonyms: [Tsutsugamushi disease, Orientia tsutsugamushi infection]
icd10cm: A75.3
urgency: urgent
department: infectious_diseases
summary: >-
  One to three weeks after farming or trekking through scrub in rural South, Southeast or East Asia, a patient has high
  fever, severe headache, myalgia and cough. A painless black eschar like a cigarette burn is found in the axilla, groin
  or waist, with regional or generalized lymphadenopathy and a maculopapular trunk rash. Labs show thrombocytopenia and
  raised transaminases. Orientia IgM is positive.
per_100k: 0.15
age: {newborn: 0, infant: 0.05, child: 0.5, teen: 0.6, young: 1, middle: 1, old: 0.7}
female_share: 0.48
course: [days, weeks]
findings:
  fever: 0.98
  headache: 0.75
  myalgia: 0.6
  eschar: 0.6
  lymphadenopathy: 0.5
  maculopapular_rash: 0.35
  cough: 0.35
  conjunctivitis: 0.25
  hepatosplenomegaly: 0.25
  confusion: 0.15
  southeast_asia_exposure: 0.45
  south_asia_exposure: 0.35
  east_asia_exposure: 0.2
  outdoor_exposure: 0.45
  flea_or_louse_exposure: 0.2
  thrombocytopenia: 0.55
  raised_transaminases: 0.78
  rickettsial_serology: 0.88
settled_by: [Orientia IgM or eschar PCR]
treatments: [antibiotics]
