# Model-written; not reviewed by a clinician.
name: Erythema toxicum neonatorum
synonyms: [Erythema toxicum, Toxic erythema of the newborn]
icd10cm: P83.1
urgency: routine
department: paediatrics
summary: >-
  A well, full-term newborn develops a blotchy rash on the second or third day of life. Small yellow-white papules and
  pustules on a red base are scattered over the trunk, face and proximal limbs, sparing the palms and soles, and come
  and go within hours. The baby feeds well and is afebrile. A smear shows eosinophils.
per_100k: 80
age: {newborn: 1, infant: 0.003, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [hours, days]
findings:
  rash: 0.98
  pustules: 0.7
  papules: 0.75
  macules: 0.55
  skin_erythema: 0.8
  truncal_rash: 0.8
  facial_rash: 0.4
  transient_lesions: 0.35
  blanching_rash: 0.3
  eosinophils_on_smear: 0.35
  eosinophilia: 0.12
  palm_sole_rash: 0.01
  fever: 0.01
  poor_feeding: 0.02
  grouped_vesicles: 0.01
  prematurity: 0.03
settled_by: [Clinical diagnosis]
treatments: [observation]
