# Model-written; not reviewed by a clinician.
name: Stimulant withdrawal
synonyms: [Cocaine withdrawal, Amphetamine withdrawal, Methamphetamine withdrawal]
icd10cm: F14.23
urgency: routine
department: psychiatry
summary: >-
  Within a day or two of ending a binge of cocaine or amphetamines, a young adult crashes into exhaustion and severe low
  mood, sometimes with suicidal thoughts. The patient sleeps most of the day, has vivid unpleasant dreams, is ravenously
  hungry, slow, irritable and unable to concentrate, and craves the drug. Vital signs and pupils are normal. Symptoms
  lift over one to two weeks.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.2, young: 1, middle: 0.4, old: 0.01}
female_share: 0.35
course: [hours, days]
findings:
  stimulant_use: 0.72
  cocaine_use: 0.45
  depressed_mood: 0.78
  fatigue: 0.8
  hypersomnia: 0.68
  increased_appetite: 0.65
  nightmares: 0.38
  drug_craving: 0.35
  irritability: 0.42
  psychomotor_retardation: 0.35
  anhedonia: 0.32
  poor_concentration: 0.3
  suicidal_ideation: 0.25
  drug_withdrawal: 0.25
  mydriasis: 0.02
  seizure: 0.01
settled_by: [Clinical history, Urine toxicology]
treatments: [supportive, psychotherapy]
