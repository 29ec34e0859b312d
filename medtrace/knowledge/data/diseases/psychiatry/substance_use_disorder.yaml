# Model-written; not reviewed by a clinician.
name: Substance use disorder
synonyms: [Polysubstance abuse, Polysubstance dependence, Substance abuse, Substance dependence, Drug addiction, Drug
  dependence, Polysubstance use disorder]
icd10cm: F19.20
urgency: routine
department: psychiatry
implies: recreational_drug_use
summary: >-
  Several drugs are used despite lost work, family and health, with craving, tolerance and failed attempts to stop. The
  visit is often for detoxification or rehabilitation.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.6, young: 1, middle: 0.7, old: 0.35}
female_share: 0.35
course: [months, years]
findings:
  recreational_drug_use: 0.96
  loss_of_control_of_use: 0.65
  drug_craving: 0.5
  alcohol_excess: 0.5
  cocaine_use: 0.4
  cannabis_use: 0.45
  smoking: 0.7
  functional_impairment: 0.55
  law_breaking: 0.3
  depressed_mood: 0.4
settled_by: [History, Urine drug screen]
treatments: [psychotherapy, medication]
