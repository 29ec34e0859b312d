# Model-written; not reviewed by a clinician.
name: Congenital syphilis
synonyms: [Congenital Treponema pallidum infection, Early congenital syphilis, Late congenital syphilis,
  Congenital syphilis infection, Congenital lues]
icd10cm: A50.9
urgency: urgent
department: paediatrics
is_a: syphilis
summary: >-
  An infant of a mother with no prenatal care has copious nasal discharge, a peeling maculopapular or bullous rash on
  the palms and soles, jaundice, hepatosplenomegaly, adenopathy and painful periostitis of long bones. Untreated
  children later show notched incisors, mulberry molars, saddle nose, frontal bossing, saber shins, interstitial
  keratitis and deafness. Nontreponemal titers exceed the mother's.
per_100k: 1.5
age: {newborn: 1, infant: 0.6, child: 0.12, teen: 0.03, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days, weeks]
findings:
  syphilis_serology: 0.96
  snuffles: 0.48
  coryza: 0.45
  palm_sole_rash: 0.48
  desquamation: 0.42
  maculopapular_rash: 0.45
  hepatosplenomegaly: 0.62
  jaundice: 0.42
  periosteal_reaction: 0.48
  hutchinson_teeth: 0.3
  saddle_nose: 0.25
  frontal_bossing: 0.22
  hearing_loss: 0.2
  lymphadenopathy: 0.32
  low_haemoglobin: 0.48
  thrombocytopenia: 0.35
  low_birth_weight: 0.35
  corneal_clouding: 0.12
  brain_calcification: 0.02
  hepatomegaly: 0.65
  petechiae: 0.2
settled_by: [Infant and maternal RPR titres, Long-bone radiographs and CSF examination]
treatments: [antibiotics]
