# Model-written; not reviewed by a clinician.
name: Cerebral palsy
synonyms: [Spastic cerebral palsy, Spastic diplegia, Dyskinetic cerebral palsy, Little disease, Static encephalopathy]
icd10cm: G80.9
urgency: routine
department: paediatrics
summary: >-
  A child born preterm or after birth asphyxia is late to sit and walk but loses no skills. Early floppiness gives way
  to spasticity with brisk reflexes, clonus, scissoring of the legs and toe walking; primitive reflexes persist, and one
  hand is preferred before the first birthday. Some have writhing movements, seizures or intellectual disability. MRI
  shows periventricular leukomalacia.
per_100k: 4
age: {newborn: 0.02, infant: 1, child: 0.6, teen: 0.03, young: 0.005, middle: 0, old: 0}
female_share: 0.43
course: [months, years]
findings:
  motor_delay: 0.82
  developmental_delay: 0.85
  spasticity: 0.85
  hyperreflexia: 0.68
  clonus: 0.3
  babinski_sign: 0.38
  prematurity: 0.5
  birth_asphyxia: 0.25
  low_birth_weight: 0.3
  waddling_gait: 0.28
  gait_disturbance: 0.5
  hemiparesis: 0.2
  equinovarus_foot: 0.15
  seizure: 0.22
  intellectual_disability: 0.25
  chorea: 0.1
  white_matter_lesions: 0.2
  strabismus: 0.15
  developmental_regression: 0.01
  learning_difficulty: 0.42
  dysarthria: 0.35
  hypotonia: 0.22
settled_by: [Clinical diagnosis, Brain MRI]
treatments: [physiotherapy, medication, surgery]
