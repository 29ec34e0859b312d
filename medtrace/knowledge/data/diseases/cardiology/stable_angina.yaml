# Model-written; not reviewed by a clinician.
name: Stable angina
synonyms: [Stable angina pectoris, Angina pectoris, Exertional angina, Chronic coronary syndrome,
  Stable ischaemic heart disease, Stable ischemic heart disease, Chronic stable angina]
icd10cm: I20.89
urgency: routine
department: cardiology
is_a: coronary_artery_disease
implies: known_coronary_disease
summary: >-
  A middle-aged or older adult with hypertension, diabetes, high cholesterol or smoking has months of substernal
  pressure brought on predictably by climbing stairs, walking uphill or emotion. It lasts a few minutes and is relieved
  by rest or nitroglycerin. Examination, resting ECG and troponin are normal. Exercise testing shows reversible ST
  depression, and angiography shows a fixed coronary stenosis.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.5, old: 1}
female_share: 0.42
course: [weeks, months]
findings:
  chest_pain: 0.94
  exertional_chest_pain: 0.88
  pressure_chest_pain: 0.62
  central_chest_pain: 0.66
  rest_chest_pain: 0.02
  pleuritic_chest_pain: 0.02
  sharp_chest_pain: 0.07
  chest_tightness: 0.42
  relieved_by_rest: 0.82
  relieved_by_nitrate: 0.42
  radiation_to_arm_or_jaw: 0.35
  radiation_to_shoulder: 0.15
  episodic_symptoms: 0.6
  dyspnoea: 0.38
  exertional_dyspnoea: 0.35
  exercise_intolerance: 0.3
  fatigue: 0.25
  sweating: 0.08
  fever: 0.01
  tachycardia: 0.06
  hypertension: 0.65
  diabetes: 0.3
  hyperlipidaemia: 0.62
  smoking: 0.48
  obesity: 0.32
  known_coronary_disease: 0.45
  previous_myocardial_infarction: 0.18
  family_coronary_disease: 0.35
  vascular_disease: 0.11
  raised_troponin: 0.02
  positive_stress_test: 0.78
  coronary_stenosis: 0.78
  st_depression: 0.18
  ecg.st_t_change: 0.3
  ecg.infarct_pattern: 0.15
  ecg.normal: 0.5
  hypercholesterolaemia: 0.5
  statin: 0.4
  nitrate: 0.25
  chest_wall_tenderness: 0.03
settled_by: [Exercise or imaging stress test, CT coronary angiography]
treatments: [medication, lifestyle, interventional]
