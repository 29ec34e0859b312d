# Model-written; not reviewed by a clinician.
name: Unstable angina
synonyms: [Unstable angina pectoris, Crescendo angina, Preinfarction angina, Wellens syndrome]
icd10cm: I20.0
urgency: emergency
department: cardiology
is_a: acute_coronary_syndrome
summary: >-
  A patient with coronary disease or its risk factors has substernal pressure that is new, comes on at rest, or has
  become more frequent, longer and provoked by less effort, responding poorly to nitroglycerin. There may be sweating
  and dyspnea. ECG is normal or shows ST depression or T-wave inversion. Serial troponins remain normal, and angiography
  shows a severe coronary stenosis.
per_100k: 70
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.03, middle: 0.5, old: 1}
female_share: 0.39
course: [hours, days, weeks]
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
  nitrate: 0.3
  aspirin: 0.45
  statin: 0.45
  nocturnal_chest_pain: 0.15
  ecg.normal: 0.3
settled_by: [Serial ECG and troponin, Coronary angiography]
treatments: [medication, interventional]
