# Model-written; not reviewed by a clinician.
name: Adenovirus infection
synonyms: [Pharyngoconjunctival fever, Adenoviral infection, Adenovirus]
icd10cm: B34.0
urgency: routine
department: paediatrics
summary: >-
  A child at day care or summer camp, or a military recruit, has several days of high fever, sore throat, cough and
  runny nose with red, watery, gritty eyes, often after swimming in a pool. There is pharyngitis with or without
  exudate, follicular conjunctivitis and cervical or preauricular lymphadenopathy. Diarrhea or hematuria sometimes
  occurs. The rapid strep test is negative and adenovirus PCR positive.
per_100k: 60
age: {newborn: 0.05, infant: 0.8, child: 1, teen: 0.3, young: 0.12, middle: 0.03, old: 0.02}
female_share: 0.46
course: [days]
findings:
  fever: 0.93
  sore_throat: 0.75
  conjunctivitis: 0.7
  pharyngeal_erythema: 0.7
  tonsillar_exudate: 0.3
  coryza: 0.55
  cough: 0.5
  cervical_lymphadenopathy: 0.5
  lacrimation: 0.3
  conjunctival_follicles: 0.25
  diarrhoea: 0.2
  sick_contact: 0.55
  swimming_pool_exposure: 0.2
  crowded_living: 0.15
  adenovirus_test: 0.88
  rash: 0.07
  group_a_strep: 0.02
  strawberry_tongue: 0.02
settled_by: [Adenovirus PCR]
treatments: [supportive]
