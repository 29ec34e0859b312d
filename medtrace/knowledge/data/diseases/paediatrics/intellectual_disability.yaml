# Model-written; not reviewed by a clinician.
name: Intellectual developmental disorder
synonyms: [Intellectual disability, Mental retardation, General learning disability]
icd10cm: F79
urgency: routine
department: paediatrics
term: intellectual_disability
summary: >-
  A child was late to talk and reach other milestones and now lags well behind classmates in all subjects. Reasoning,
  problem solving and judgment are immature, and the child needs help with dressing, money, telling time and other
  everyday tasks expected for age. The child is sociable at the level of a younger child. Standardized testing shows an
  IQ below 70 with impaired adaptive functioning.
per_100k: 40
age: {newborn: 0, infant: 0.1, child: 1, teen: 0.35, young: 0.05, middle: 0.01, old: 0.003}
female_share: 0.4
course: [years]
findings:
  intellectual_disability: 0.7
  developmental_delay: 0.7
  poor_adaptive_skills: 0.55
  school_difficulty: 0.65
  speech_delay: 0.55
  learning_difficulty: 0.45
  motor_delay: 0.3
  inattention: 0.22
  anger_outbursts: 0.15
  seizure: 0.08
  developmental_regression: 0.01
  repetitive_behaviours: 0.06
settled_by: [Standardised IQ and adaptive testing, Chromosomal microarray and fragile X test]
treatments: [supportive]
