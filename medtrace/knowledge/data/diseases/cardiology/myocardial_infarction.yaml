# Model-written; not reviewed by a clinician.
name: Myocardial infarction
synonyms: [Acute myocardial infarction, Heart attack, MI, STEMI, NSTEMI, ST-elevation myocardial infarction,
  Non-ST-elevation myocardial infarction, Inferior myocardial infarction, Anterior myocardial infarction, Right
  ventricular infarction, ST-segment elevation myocardial infarction, Non-ST-segment elevation myocardial infarction,
  Non-ST elevation MI]
icd10cm: I21.9
urgency: emergency
department: cardiology
is_a: acute_coronary_syndrome
term: previous_myocardial_infarction
summary: >-
  A middle-aged or older adult with hypertension, diabetes, high cholesterol or smoking has crushing substernal chest
  pressure at rest for more than twenty minutes, radiating to the left arm or jaw, with sweating, nausea and dyspnea.
  The patient is pale and anxious. ECG shows ST elevation or depression in contiguous leads, later Q waves. Troponin
  rises, and angiography shows an occluded coronary artery.
per_100k: 220
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.04, middle: 0.5, old: 1}
female_share: 0.37
course: [hours]
findings:
  chest_pain: 0.88
  pressure_chest_pain: 0.62
  central_chest_pain: 0.65
  rest_chest_pain: 0.55
  sudden_chest_pain: 0.4
  exertional_chest_pain: 0.22
  pleuritic_chest_pain: 0.04
  sharp_chest_pain: 0.1
  chest_tightness: 0.32
  sudden_onset: 0.45
  radiation_to_arm_or_jaw: 0.5
  radiation_to_shoulder: 0.22
  radiation_to_back: 0.09
  relieved_by_nitrate: 0.15
  sweating: 0.5
  nausea: 0.38
  vomiting: 0.18
  dyspnoea: 0.48
  dizziness: 0.2
  syncope: 0.05
  palpitations: 0.11
  fatigue: 0.28
  anxiety: 0.2
  sense_of_doom: 0.08
  epigastric_pain: 0.11
  fever: 0.03
  pallor: 0.22
  tachycardia: 0.28
  bradycardia: 0.09
  hypotension: 0.09
  cool_extremities: 0.12
  crackles: 0.16
  fourth_heart_sound: 0.15
  raised_jugular_venous_pressure: 0.08
  hypertension: 0.62
  diabetes: 0.32
  hyperlipidaemia: 0.52
  smoking: 0.54
  obesity: 0.3
  known_coronary_disease: 0.35
  previous_myocardial_infarction: 0.21
  family_coronary_disease: 0.32
  vascular_disease: 0.1
  stimulant_use: 0.03
  cardiac_arrest: 0.04
  raised_troponin: 0.97
  raised_natriuretic_peptide: 0.38
  st_elevation: 0.42
  st_depression: 0.42
  t_wave_inversion: 0.33
  wall_motion_abnormality: 0.75
  reduced_ejection_fraction: 0.38
  coronary_stenosis: 0.92
  ecg.st_t_change: 0.78
  ecg.infarct_pattern: 0.55
  ecg.conduction_disturbance: 0.23
  ecg.left_bundle_branch_block: 0.05
  ecg.sinus_tachycardia: 0.2
  ecg.premature_ventricular_complexes: 0.11
  cxr.edema: 0.11
  cxr.cardiomegaly: 0.16
  abdominal_pain: 0.23
  inferior_st_elevation: 0.19
  anterior_st_elevation: 0.19
  raised_ck: 0.5
  hypercholesterolaemia: 0.4
  aspirin: 0.25
  chest_wall_tenderness: 0.03
  diffuse_st_elevation: 0.01
  arm_pain: 0.3
  jaw_pain: 0.1
  back_pain: 0.12
  heartburn: 0.1
  peaked_t_waves: 0.08
settled_by: [ECG, Serial troponin, Coronary angiography]
treatments: [interventional, medication, surgery]
