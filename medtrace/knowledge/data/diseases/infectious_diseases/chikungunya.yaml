# Model-written; not reviewed by a clinician.
name: Chikungunya
synonyms: [Chikungunya fever, Chikungunya virus infection, Chikungunya virus disease]
icd10cm: A92.0
urgency: routine
department: infectious_diseases
summary: >-
  Days after mosquito bites in the Caribbean, India, Africa or South America, a traveler develops abrupt high fever and
  disabling, symmetric pain and swelling of the hands, wrists, ankles and feet. There is headache, myalgia, a
  maculopapular rash and sometimes lymphadenopathy. Labs show lymphopenia with normal or mildly low platelets, and
  bleeding is unusual. Joint pain and stiffness may last for months. Chikungunya PCR or IgM is positive.
per_100k: 1
age: {newborn: 0.01, infant: 0.1, child: 0.3, teen: 0.5, young: 1, middle: 1, old: 0.5}
female_share: 0.58
course: [days, weeks]
findings:
  fever: 0.95
  high_fever: 0.5
  joint_pain: 0.98
  polyarthritis: 0.65
  symmetric_arthritis: 0.5
  joint_swelling: 0.55
  wrist_pain: 0.35
  ankle_pain: 0.35
  maculopapular_rash: 0.55
  myalgia: 0.6
  headache: 0.55
  lymphopenia: 0.5
  thrombocytopenia: 0.2
  lymphadenopathy: 0.2
  tropical_exposure: 0.95
  caribbean_exposure: 0.35
  south_asia_exposure: 0.25
  mosquito_bite: 0.5
  arbovirus_test: 0.9
  gum_bleeding: 0.02
settled_by: [Chikungunya PCR or IgM]
treatments: [supportive]
