# Model-written; not reviewed by a clinician.
name: Antisocial personality disorder
synonyms: [Dissocial personality disorder, Sociopathy, Psychopathy, Antisocial personality]
icd10cm: F60.2
urgency: routine
department: psychiatry
implies: known_personality_disorder
summary: >-
  A man over 18 has a long record of fights, theft, fraud and arrests, beginning before age 15 with truancy, fire
  setting or cruelty to animals. He lies and manipulates for gain, acts impulsively and recklessly, cannot keep a job
  and neglects debts and children. He can be superficially charming, blames his victims and shows no remorse. Alcohol
  and drug misuse are common.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0, teen: 0.02, young: 1, middle: 0.45, old: 0.05}
female_share: 0.22
course: [years]
findings:
  law_breaking: 0.82
  lack_of_remorse: 0.65
  aggression: 0.62
  deceitfulness: 0.42
  impulsivity: 0.38
  cruelty: 0.3
  truancy: 0.35
  imprisonment: 0.4
  functional_impairment: 0.38
  recreational_drug_use: 0.38
  alcohol_excess: 0.32
  lack_of_empathy: 0.25
  irritability: 0.25
  brought_by_police: 0.22
  lifelong_pattern: 0.25
  dx.conduct_disorder: 0.2
  hallucinations: 0.01
settled_by: [Clinical interview with collateral and legal history]
treatments: [psychotherapy]
