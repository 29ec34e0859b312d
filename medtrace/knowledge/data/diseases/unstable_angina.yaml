# Model-written; not reviewed by a clinician.
name: Unstable angina
synonyms: [Unstable angina pectoris, Crescendo angina, Preinfarction angina]
icd10cm: I20.0
urgency: emergency
summary: Anginal chest pressure that is new, occurs at rest or comes more often and with less effort
  than before. The ECG may show ST depression or T-wave inversion, but troponin stays normal.
prevalence: 0.02
age: {child: 0.002, young: 0.1, middle: 1.2, old: 1.8}
sex: {F: 0.75, M: 1.25}
findings:
  chest_pain: 0.96
  pressure_chest_pain: 0.66
  central_chest_pain: 0.66
  rest_chest_pain: 0.68
  exertional_chest_pain: 0.52
  crescendo_chest_pain: 0.48
  pleuritic_chest_pain: 0.03
  sharp_chest_pain: 0.09
  chest_tightness: 0.38
  radiation_to_arm_or_jaw: 0.45
  radiation_to_shoulder: 0.2
  relieved_by_nitrate: 0.42
  relieved_by_rest: 0.22
  episodic_symptoms: 0.45
  dyspnoea: 0.42
  exertional_dyspnoea: 0.28
  sweating: 0.27
  nausea: 0.21
  fatigue: 0.26
  dizziness: 0.13
  fever: 0.02
  hypertension: 0.68
  diabetes: 0.33
  hyperlipidaemia: 0.6
  smoking: 0.5
  obesity: 0.3
  known_coronary_disease: 0.6
  previous_myocardial_infarction: 0.3
  family_coronary_disease: 0.35
  vascular_disease: 0.11
  raised_troponin: 0.03
  st_depression: 0.3
  t_wave_inversion: 0.3
  st_elevation: 0.02
  coronary_stenosis: 0.8
  positive_stress_test: 0.5
  ecg.st_t_change: 0.55
  ecg.infarct_pattern: 0.22
settled_by: [Serial troponin, 12-lead ECG, Coronary angiography]
