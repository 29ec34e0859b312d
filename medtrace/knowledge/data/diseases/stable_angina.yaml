# Model-written; not reviewed by a clinician.
name: Stable angina
synonyms: [Stable angina pectoris, Angina pectoris, Exertional angina, Chronic coronary syndrome,
  Stable ischaemic heart disease, Stable ischemic heart disease]
icd10cm: I20.89
urgency: routine
summary: Predictable central chest pressure brought on by exertion and gone within minutes of rest
  or nitrate, unchanged over weeks or months. Examination, the resting ECG and troponin are usually
  normal.
prevalence: 0.025
age: {child: 0.002, young: 0.08, middle: 1.2, old: 1.8}
sex: {F: 0.8, M: 1.2}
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
settled_by: [CT coronary angiogram, Exercise or stress imaging test]
