# Model-written; not reviewed by a clinician.
name: Histrionic personality disorder
synonyms: [Histrionic personality, Hysterical personality disorder]
icd10cm: F60.4
urgency: routine
department: psychiatry
implies: known_personality_disorder
summary: >-
  An adult is uncomfortable unless at the center of attention. The patient dresses provocatively, flirts with the
  physician and staff, and tells stories in a dramatic, theatrical but vague way. Emotions are shallow and shift rapidly
  from tears to laughter. The patient is easily influenced and regards casual acquaintances as intimate friends. The
  pattern has been present since early adulthood, with normal sleep and energy.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.5, old: 0.1}
female_share: 0.75
course: [years]
findings:
  attention_seeking: 0.82
  seductive_manner: 0.85
  mood_swings: 0.35
  tearfulness: 0.25
  lifelong_pattern: 0.25
  unstable_relationships: 0.2
  multiple_partners: 0.18
  hypersexuality: 0.15
  impulsivity: 0.15
  disinhibition: 0.15
  self_harm: 0.02
  decreased_need_for_sleep: 0.01
  delusions: 0.01
settled_by: [Clinical interview]
treatments: [psychotherapy]
