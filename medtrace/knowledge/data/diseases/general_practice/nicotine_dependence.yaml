# Model-written; not reviewed by a clinician.
name: Nicotine dependence
synonyms: [Tobacco use disorder, Tobacco dependence, Tobacco abuse, Nicotine abuse]
icd10cm: F17.200
urgency: routine
department: general_practice
implies: smoking
summary: >-
  A daily smoker wants help to quit, having failed before. The first cigarette comes soon after waking, and stopping
  brings craving and irritability.
per_100k: 300
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.45
course: [years]
findings:
  smoking: 0.98
  drug_craving: 0.45
  smoking_cessation_drug: 0.35
  feels_well: 0.35
  cough: 0.25
  irritability: 0.15
  haemoptysis: 0.01
  weight_loss: 0.02
settled_by: [History]
treatments: [lifestyle, medication]
