# Model-written; not reviewed by a clinician.
name: Nicotine withdrawal
synonyms: [Tobacco withdrawal, Nicotine withdrawal syndrome]
icd10cm: F17.203
urgency: routine
department: general_practice
summary: >-
  Within a day or two of quitting or being unable to smoke, a long-term daily smoker becomes irritable, anxious and
  restless, with strong cravings for cigarettes. There is difficulty concentrating, low mood, poor sleep, headache,
  constipation and increased appetite with weight gain. Symptoms peak in the first week and fade over a month. Vital
  signs, pupils and orientation are normal.
per_100k: 60
age: {newborn: 0, infant: 0, child: 0, teen: 0.2, young: 1, middle: 1, old: 0.4}
female_share: 0.46
course: [days, weeks]
findings:
  smoking: 0.95
  recent_smoking_cessation: 0.75
  irritability: 0.8
  anxiety: 0.55
  agitation: 0.48
  poor_concentration: 0.5
  increased_appetite: 0.55
  insomnia: 0.48
  drug_craving: 0.48
  weight_gain: 0.32
  depressed_mood: 0.28
  headache: 0.25
  constipation: 0.12
  hallucinations: 0.01
  seizure: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication, lifestyle]
