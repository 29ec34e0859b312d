# Model-written; not reviewed by a clinician.
name: Essential hypertension
synonyms: [Primary hypertension, Benign essential hypertension, Idiopathic hypertension, Systemic hypertension,
  Hypertension, Arterial hypertension, Uncontrolled hypertension, High blood pressure, Resistant hypertension, Benign
  hypertension]
icd10cm: I10
urgency: routine
department: general_practice
term: hypertension
summary: >-
  A middle-aged, overweight, sedentary adult with a family history of high blood pressure is found on repeated visits to
  have readings above 130/80. There are no symptoms or only mild headache. Examination may show an S4 and retinal
  arteriovenous nicking, with equal pulses and no abdominal bruit. Potassium, creatinine and urinalysis are normal. ECG
  may show left ventricular hypertrophy.
per_100k: 1500
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.04, young: 0.3, middle: 1, old: 1}
female_share: 0.48
course: [months, years]
findings:
  raised_blood_pressure: 0.97
  raised_diastolic_pressure: 0.7
  hypertension: 0.6
  severe_hypertension: 0.12
  obesity: 0.5
  family_hypertension: 0.55
  sedentary_lifestyle: 0.35
  headache: 0.18
  smoking: 0.3
  hyperlipidaemia: 0.35
  diabetes: 0.18
  african_ancestry: 0.2
  av_nicking: 0.15
  fourth_heart_sound: 0.1
  ecg.hypertrophy_pattern: 0.2
  thick_ventricular_walls: 0.2
  hypokalaemia: 0.02
  abdominal_bruit: 0.005
  paroxysmal_spells: 0.01
  radiofemoral_delay: 0.002
settled_by: [Ambulatory or repeated blood pressure measurement, "Electrolytes, creatinine and urinalysis"]
treatments: [lifestyle, medication]
