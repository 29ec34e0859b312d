# Model-written; not reviewed by a clinician.
name: Opioid use disorder
synonyms: [Opioid dependence, Opioid addiction, Heroin addiction]
icd10cm: F11.20
urgency: routine
department: psychiatry
implies: heroin_use
is_a: substance_use_disorder
summary: >-
  Over months an adult takes ever more heroin or prescription opioids, craves them, asks for early refills and fails to
  cut down despite harm to work and family. There may be constipation, small pupils, drowsiness and needle marks, and
  withdrawal between doses.
per_100k: 100
age: {newborn: 0, infant: 0, child: 0, teen: 0.25, young: 1, middle: 0.6, old: 0.12}
female_share: 0.38
course: [months, years]
findings:
  opioid: 0.7
  heroin_use: 0.38
  drug_craving: 0.75
  loss_of_control_of_use: 0.85
  functional_impairment: 0.7
  injection_drug_use: 0.35
  constipation: 0.45
  miosis: 0.4
  daytime_sleepiness: 0.3
  insomnia: 0.38
  depressed_mood: 0.38
  back_pain: 0.3
  smoking: 0.7
  bradypnoea: 0.02
settled_by: [Clinical interview, Urine drug screen]
treatments: [medication, psychotherapy]
