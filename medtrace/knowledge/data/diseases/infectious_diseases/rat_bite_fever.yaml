# Model-written; not reviewed by a clinician.
name: Rat-bite fever
synonyms: [Streptobacillosis, Streptobacillus moniliformis infection, Haverhill fever, Sodoku]
icd10cm: A25.9
urgency: urgent
department: infectious_diseases
summary: >-
  Three to ten days after a bite or scratch from a pet, laboratory or wild rat, when the wound has already healed, a
  patient has abrupt fever, rigors, headache, vomiting and myalgia. A maculopapular, petechial or pustular rash appears
  on the hands and feet, including palms and soles, with migratory polyarthritis of large joints. Blood culture grows a
  pleomorphic filamentous gram-negative rod.
per_100k: 0.03
age: {newborn: 0.02, infant: 0.2, child: 1, teen: 0.7, young: 0.6, middle: 0.4, old: 0.3}
female_share: 0.5
course: [days]
findings:
  fever: 0.95
  rodent_exposure: 0.95
  animal_bite: 0.55
  chills: 0.55
  rash: 0.75
  palm_sole_rash: 0.45
  petechiae: 0.3
  pustules: 0.18
  joint_pain: 0.7
  migratory_arthritis: 0.4
  myalgia: 0.45
  headache: 0.4
  vomiting: 0.35
  leucocytosis: 0.6
  streptobacillus: 0.75
  periodic_fever: 0.2
settled_by: [Blood or joint fluid culture]
treatments: [antibiotics]
