# Model-written; not reviewed by a clinician.
name: Dependent personality disorder
synonyms: [Dependent personality, Asthenic personality disorder]
icd10cm: F60.7
urgency: routine
department: psychiatry
implies: known_personality_disorder
summary: >-
  An adult cannot make everyday decisions without advice and reassurance and lets a partner or parent run their life.
  The patient is submissive and clinging, avoids disagreement, lacks the confidence to start anything alone and
  tolerates mistreatment rather than risk being left. Being alone brings helplessness, and when one relationship ends
  another is urgently sought. The pattern dates from early adulthood.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.05, young: 1, middle: 0.7, old: 0.2}
female_share: 0.68
course: [years]
findings:
  dependence_on_others: 0.9
  fear_of_abandonment: 0.55
  low_self_esteem: 0.45
  anxiety: 0.42
  lifelong_pattern: 0.3
  life_stressor: 0.3
  depressed_mood: 0.25
  tearfulness: 0.2
  separation_fear: 0.12
  rejection_sensitivity: 0.15
  self_harm: 0.02
  anger_outbursts: 0.02
  impulsivity: 0.02
settled_by: [Clinical interview]
treatments: [psychotherapy]
