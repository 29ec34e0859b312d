# Model-written; not reviewed by a clinician.
name: Neonatal conjunctivitis
synonyms: [Ophthalmia neonatorum, Gonococcal ophthalmia neonatorum, Neonatal chlamydial conjunctivitis,
  Neonatal gonococcal conjunctivitis]
icd10cm: P39.1
urgency: emergency
department: paediatrics
summary: >-
  A newborn delivered vaginally to a mother with little prenatal care has red eyes with swollen lids and discharge.
  Gonococcal disease begins at 2 to 5 days with copious pus and marked chemosis and shows gram-negative diplococci.
  Chlamydial disease begins at 5 to 14 days with watery, then mucopurulent or bloodstained discharge, and may be
  followed by a staccato cough.
per_100k: 4
age: {newborn: 1, infant: 0.02, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days]
findings:
  eye_discharge: 0.95
  purulent_eye_discharge: 0.75
  red_eye: 0.85
  eyelid_swelling: 0.78
  chemosis: 0.35
  conjunctivitis: 0.4
  home_birth: 0.35
  maternal_infection: 0.3
  chlamydia_test: 0.25
  gram_negative_diplococci: 0.2
  lacrimation: 0.25
  cough: 0.1
  fever: 0.05
  enlarged_cornea: 0.003
settled_by: ["Conjunctival Gram stain, culture and nucleic acid tests"]
treatments: [antibiotics]
