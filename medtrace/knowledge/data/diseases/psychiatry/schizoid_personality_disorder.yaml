# Model-written; not reviewed by a clinician.
name: Schizoid personality disorder
synonyms: [Schizoid personality]
icd10cm: F60.1
urgency: routine
department: psychiatry
implies: known_personality_disorder
summary: >-
  An adult has always been a loner and is content that way. The patient lives alone, chooses solitary work such as night
  shifts or programming, spends free time on solitary hobbies and has no wish for friends, romance or sex. Praise and
  criticism are met with indifference. The manner is cold and detached with a flat affect, but thinking is logical and
  beliefs are ordinary.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.7, old: 0.2}
female_share: 0.32
course: [years]
findings:
  prefers_solitude: 0.88
  few_friends: 0.7
  flat_affect: 0.6
  social_withdrawal: 0.5
  lifelong_pattern: 0.4
  lives_alone: 0.4
  low_libido: 0.22
  poor_eye_contact: 0.22
  anhedonia: 0.12
  shyness: 0.12
  wants_relationships: 0.02
  magical_thinking: 0.02
  rejection_sensitivity: 0.02
  hallucinations: 0.01
  delusions: 0.01
settled_by: [Clinical interview]
treatments: [psychotherapy]
