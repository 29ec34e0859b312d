# Model-written; not reviewed by a clinician.
name: Gambling disorder
synonyms: [Pathological gambling, Compulsive gambling, Gambling addiction]
icd10cm: F63.0
urgency: routine
department: psychiatry
summary: >-
  An adult has gambled with ever larger sums for more than a year, returning to win back losses and lying to family
  about it. Attempts to cut down fail and bring restlessness and irritability. The patient has borrowed or stolen money,
  run up debts and jeopardized a job or marriage. Some take a dopamine agonist. Mood is not elevated and the need for
  sleep is normal.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.8, old: 0.25}
female_share: 0.3
course: [months, years]
findings:
  gambling: 0.98
  loss_of_control_of_use: 0.35
  deceitfulness: 0.3
  life_stressor: 0.4
  irritability: 0.3
  functional_impairment: 0.38
  depressed_mood: 0.28
  impulsivity: 0.28
  reckless_spending: 0.22
  alcohol_excess: 0.22
  dopamine_agonist: 0.06
  decreased_need_for_sleep: 0.01
  pressured_speech: 0.01
settled_by: [Clinical interview]
treatments: [psychotherapy]
