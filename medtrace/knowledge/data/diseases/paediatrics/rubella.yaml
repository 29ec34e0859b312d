# Model-written; not reviewed by a clinician.
name: Rubella
synonyms: [German measles, Three-day measles, Rubella virus infection]
icd10cm: B06.9
urgency: routine
department: paediatrics
summary: >-
  An unvaccinated child or young adult, often an immigrant, has low-grade fever and mild malaise with tender
  postauricular, suboccipital and posterior cervical lymph nodes. A fine pink maculopapular rash starts on the face,
  spreads to the trunk and limbs within a day, and fades in three days without becoming confluent. Red spots may dot the
  soft palate. Adolescents and women often have joint pain.
per_100k: 0.5
age: {newborn: 0.02, infant: 0.4, child: 1, teen: 0.7, young: 0.6, middle: 0.05, old: 0.005}
female_share: 0.52
course: [days]
findings:
  maculopapular_rash: 0.95
  cephalocaudal_rash: 0.65
  facial_rash: 0.55
  fever: 0.7
  postauricular_lymphadenopathy: 0.8
  posterior_cervical_lymphadenopathy: 0.4
  tender_lymphadenopathy: 0.4
  joint_pain: 0.35
  forchheimer_spots: 0.2
  palatal_petechiae: 0.2
  unvaccinated: 0.75
  immigrant: 0.35
  conjunctivitis: 0.25
  sore_throat: 0.25
  coryza: 0.25
  headache: 0.25
  rubella_test: 0.9
  high_fever: 0.04
  koplik_spots: 0.01
settled_by: [Rubella IgM]
treatments: [supportive]
