# Model-written; not reviewed by a clinician.
name: Avoidant personality disorder
synonyms: [Anxious personality disorder, Avoidant personality]
icd10cm: F60.6
urgency: routine
department: psychiatry
implies: known_personality_disorder
summary: >-
  An adult has been painfully shy since adolescence, feels inadequate and unappealing, and is extremely sensitive to
  criticism. The patient longs for friends and a partner but avoids dating, gatherings and promotions involving people
  for fear of rejection or ridicule, and engages only when certain of being liked. Life is lonely and restricted. Eye
  contact is poor, but thinking is logical and affect is appropriate.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0, teen: 0.2, young: 1, middle: 0.5, old: 0.1}
female_share: 0.52
course: [years]
findings:
  rejection_sensitivity: 0.75
  wants_relationships: 0.55
  low_self_esteem: 0.58
  shyness: 0.55
  few_friends: 0.58
  fear_of_scrutiny: 0.52
  social_withdrawal: 0.45
  anxiety: 0.5
  lifelong_pattern: 0.42
  poor_eye_contact: 0.25
  lives_alone: 0.22
  depressed_mood: 0.2
  prefers_solitude: 0.07
  magical_thinking: 0.01
settled_by: [Clinical interview]
treatments: [psychotherapy]
