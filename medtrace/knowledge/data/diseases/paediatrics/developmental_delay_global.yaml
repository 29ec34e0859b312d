# Model-written; not reviewed by a clinician.
name: Global developmental delay
synonyms: [Developmental delay]
icd10cm: F88
urgency: routine
department: paediatrics
implies: developmental_delay
summary: >-
  A young child is late to sit, walk and talk, without losing skills. Hearing, vision and the examination do not show a
  cause.
per_100k: 120
age: {newborn: 0.02, infant: 0.6, child: 1, teen: 0.1, young: 0.005, middle: 0.002, old: 0.002}
female_share: 0.35
course: [months, years]
findings:
  developmental_delay: 0.96
  speech_delay: 0.75
  motor_delay: 0.65
  hypotonia: 0.3
  prematurity: 0.2
  dysmorphic_features: 0.15
  developmental_regression: 0.02
settled_by: [Developmental assessment, Hearing test, Chromosomal microarray]
treatments: [physiotherapy, supportive]
