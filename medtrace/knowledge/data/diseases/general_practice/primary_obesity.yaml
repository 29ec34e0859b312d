# Model-written; not reviewed by a clinician.
name: Obesity
synonyms: [Morbid obesity, Severe obesity, Exogenous obesity, Childhood obesity, Super obesity, Morbidly obese, Class
  III obesity]
icd10cm: E66.9
urgency: routine
department: general_practice
term: obesity
summary: >-
  The patient has been overweight for years, with a body mass index above 30, has regained weight after many diets, and
  asks about medicines or bariatric surgery. Joint pain, snoring, reflux and hypertension are common.
per_100k: 500
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.62
course: [years]
findings:
  obesity: 0.98
  weight_gain: 0.5
  sedentary_lifestyle: 0.4
  hypertension: 0.4
  sleep_apnoea: 0.25
  snoring: 0.28
  joint_pain: 0.3
  hyperlipidaemia: 0.35
  diabetes: 0.22
  known_reflux: 0.22
  exertional_dyspnoea: 0.22
settled_by: [Body mass index, 'Glucose, lipids and thyroid tests']
treatments: [lifestyle, medication, surgery]
