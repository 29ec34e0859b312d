# Model-written; not reviewed by a clinician.
name: Personality disorder
synonyms: [Mixed personality disorder]
icd10cm: F60.9
urgency: routine
department: psychiatry
term: known_personality_disorder
summary: >-
  Since adolescence, rigid ways of feeling and relating have caused distress and failures at work and in relationships,
  without fitting one type.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.6, young: 1, middle: 0.7, old: 0.35}
female_share: 0.5
course: [years]
findings:
  lifelong_pattern: 0.75
  unstable_relationships: 0.55
  impulsivity: 0.5
  functional_impairment: 0.6
  childhood_adversity: 0.5
  self_harm: 0.25
  hallucinations: 0.04
settled_by: [Psychiatric interview]
treatments: [psychotherapy]
