# Model-written; not reviewed by a clinician.
name: Obsessive-compulsive personality disorder
synonyms: [Anankastic personality disorder, OCPD, Obsessive-compulsive personality]
icd10cm: F60.5
urgency: routine
department: psychiatry
implies: known_personality_disorder
summary: >-
  An adult has always been preoccupied with order, rules, lists and schedules. Perfectionism causes missed deadlines,
  and the patient will not delegate because others do not do things the right way. Work crowds out leisure and family,
  and the patient is rigid, stubborn and frugal. These habits are seen as correct rather than distressing, although
  spouse and coworkers complain. There are no intrusive thoughts or rituals.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.8, old: 0.2}
female_share: 0.38
course: [years]
findings:
  perfectionism: 0.95
  lifelong_pattern: 0.38
  poor_insight: 0.3
  functional_impairment: 0.25
  irritability: 0.25
  few_friends: 0.2
  anxiety: 0.25
  restricted_interests: 0.15
  hoarding: 0.1
  emotional_stress: 0.25
  obsessions: 0.03
  compulsions: 0.07
  recognises_irrationality: 0.01
settled_by: [Clinical interview]
treatments: [psychotherapy]
