# Model-written; not reviewed by a clinician.
name: Stimulant use disorder
synonyms: [Cocaine use disorder, Cocaine abuse, Cocaine dependence, Methamphetamine use disorder, Methamphetamine abuse,
  Amphetamine dependence]
icd10cm: F14.20
urgency: routine
department: psychiatry
implies: stimulant_use
is_a: substance_use_disorder
summary: >-
  Cocaine or methamphetamine is used in binges despite harm, with craving, sleeplessness, weight loss and
  suspiciousness, and a low mood between them.
per_100k: 100
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.6, young: 1, middle: 0.7, old: 0.35}
female_share: 0.35
course: [months, years]
findings:
  stimulant_use: 0.97
  cocaine_use: 0.6
  amphetamine_use: 0.42
  loss_of_control_of_use: 0.65
  drug_craving: 0.55
  insomnia: 0.45
  weight_loss: 0.3
  depressed_mood: 0.45
  smoking: 0.7
settled_by: [History, Urine drug screen]
treatments: [psychotherapy]
