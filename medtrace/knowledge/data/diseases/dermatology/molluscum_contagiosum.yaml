# Model-written; not reviewed by a clinician.
name: Molluscum contagiosum
synonyms: [Molluscum, Water warts]
icd10cm: B08.1
urgency: routine
department: dermatology
summary: >-
  A well child who swims or has eczema, a sexually active adult, or a person with HIV has clusters of small, firm,
  smooth, pearly or flesh-colored dome-shaped papules with a central dimple on the trunk, axillae, face or genital
  region. They are painless, itch little and spare the palms and soles. Histology shows large eosinophilic cytoplasmic
  inclusion bodies in keratinocytes.
per_100k: 250
age: {newborn: 0, infant: 0.15, child: 1, teen: 0.2, young: 0.15, middle: 0.04, old: 0.01}
female_share: 0.5
course: [weeks, months]
findings:
  umbilicated_papules: 0.9
  papules: 0.98
  pearly_papule: 0.45
  truncal_rash: 0.5
  facial_rash: 0.22
  groin_rash: 0.18
  itching: 0.25
  atopy: 0.22
  swimming_pool_exposure: 0.15
  hiv_infection: 0.1
  molluscum_bodies: 0.7
  fever: 0.01
  palm_sole_rash: 0.01
settled_by: [Clinical diagnosis]
treatments: [observation, interventional]
