# Model-written; not reviewed by a clinician.
name: Social anxiety disorder
synonyms: [Social phobia, Social anxiety, Performance anxiety, Performance-only social anxiety disorder,
  Social phobia performance only]
icd10cm: F40.10
urgency: routine
department: psychiatry
is_a: anxiety_disorder_unspecified
summary: >-
  A teenager or young adult has more than six months of intense fear of being watched, judged or embarrassed when
  speaking in public, meeting strangers, eating in front of others or attending parties. These situations cause
  blushing, sweating, trembling and a racing heart, and are avoided at a cost to school or career. The patient knows the
  fear is excessive, is comfortable with family and may drink to cope.
per_100k: 250
age: {newborn: 0, infant: 0, child: 0.2, teen: 1, young: 0.9, middle: 0.3, old: 0.08}
female_share: 0.56
course: [months, years]
findings:
  fear_of_scrutiny: 0.93
  anxiety: 0.92
  palpitations: 0.42
  sweating: 0.45
  tremor: 0.3
  flushing: 0.25
  shyness: 0.35
  recognises_irrationality: 0.2
  functional_impairment: 0.3
  social_withdrawal: 0.3
  rejection_sensitivity: 0.2
  few_friends: 0.2
  nausea: 0.15
  panic_attacks: 0.15
  poor_eye_contact: 0.15
  school_refusal: 0.08
  delusions: 0.01
settled_by: [Clinical interview]
treatments: [psychotherapy, medication]
