# Model-written; not reviewed by a clinician.
name: Narcissistic personality disorder
synonyms: [Narcissistic personality, Pathological narcissism]
icd10cm: F60.81
urgency: routine
department: psychiatry
implies: known_personality_disorder
summary: >-
  An adult has a long-standing, inflated sense of importance, boasts of achievements and expects admiration and special
  treatment, demanding to see only the most senior doctor. The patient belittles staff and coworkers, exploits others,
  lacks empathy and believes others are envious. Criticism provokes rage or contempt. Marriage and work relationships
  are strained. Sleep, speech rate and reality testing are normal.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.05, young: 1, middle: 0.8, old: 0.15}
female_share: 0.3
course: [years]
findings:
  entitlement: 0.88
  grandiosity: 0.55
  lack_of_empathy: 0.45
  anger_outbursts: 0.28
  irritability: 0.3
  rejection_sensitivity: 0.2
  attention_seeking: 0.18
  lifelong_pattern: 0.25
  deceitfulness: 0.15
  poor_insight: 0.2
  life_stressor: 0.2
  decreased_need_for_sleep: 0.01
  pressured_speech: 0.02
  law_breaking: 0.04
settled_by: [Clinical interview]
treatments: [psychotherapy]
