# Model-written; not reviewed by a clinician.
name: Cannabis use disorder
synonyms: [Cannabis dependence, Marijuana use disorder, Marijuana dependence]
icd10cm: F12.20
urgency: routine
department: psychiatry
implies: cannabis_use
is_a: substance_use_disorder
summary: >-
  A teenager or young adult has smoked cannabis daily for months or years, needs more for the same effect and has failed
  to cut down. Grades or work have slipped, and former activities and friends have been given up. There is low
  motivation and poor concentration, with irritability, insomnia and craving on stopping.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.9, young: 1, middle: 0.2, old: 0.03}
female_share: 0.33
course: [months, years]
findings:
  cannabis_use: 0.99
  loss_of_control_of_use: 0.65
  drug_craving: 0.5
  functional_impairment: 0.6
  school_difficulty: 0.4
  avolition: 0.4
  poor_concentration: 0.45
  social_withdrawal: 0.35
  irritability: 0.4
  insomnia: 0.35
  anxiety: 0.35
  depressed_mood: 0.25
  memory_loss: 0.25
  red_eye: 0.25
  increased_appetite: 0.2
  smoking: 0.45
  hallucinations: 0.03
settled_by: [Clinical interview, Urine drug screen]
treatments: [psychotherapy, lifestyle]
