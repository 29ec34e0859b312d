# Model-written; not reviewed by a clinician.
name: Intermittent explosive disorder
synonyms: [Episodic dyscontrol]
icd10cm: F63.81
urgency: routine
department: psychiatry
summary: >-
  A teenager or young man has recurrent sudden outbursts of rage, shouting, smashing objects or assaulting people after
  trivial provocation such as a traffic delay. The episodes are unplanned, last less than half an hour and bring brief
  relief followed by remorse and embarrassment. Between them his mood and behavior are normal. They have cost him jobs
  or relationships and are unrelated to intoxication.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.9, young: 1, middle: 0.35, old: 0.04}
female_share: 0.28
course: [months, years]
findings:
  anger_outbursts: 0.93
  aggression: 0.72
  remorse_after_outburst: 0.58
  impulsivity: 0.35
  irritability: 0.28
  episodic_symptoms: 0.3
  law_breaking: 0.2
  functional_impairment: 0.25
  guilt: 0.22
  lack_of_remorse: 0.02
  cruelty: 0.04
  hallucinations: 0.01
settled_by: [Clinical interview, Toxicology screen]
treatments: [psychotherapy, medication]
