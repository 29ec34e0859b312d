# Model-written; not reviewed by a clinician.
name: Heart failure
synonyms: [Congestive heart failure, CHF, Cardiac failure, Congestive cardiac failure, Acute heart failure, Acute
  decompensated heart failure, Decompensated heart failure, Heart failure exacerbation, Cardiogenic pulmonary oedema,
  Cardiogenic pulmonary edema, Acute pulmonary oedema, Acute pulmonary edema, Left ventricular failure, Heart failure
  with reduced ejection fraction, Heart failure with preserved ejection fraction, Systolic heart failure, Diastolic
  heart failure, Left-sided heart failure, Chronic heart failure, End-stage heart failure, ADHF]
icd10cm: I50.9
urgency: urgent
department: cardiology
term: known_heart_failure
summary: >-
  An older adult with hypertension, coronary disease or a previous infarction has worsening exertional dyspnea,
  orthopnea, waking breathless at night, weight gain and ankle swelling, often after missed medication or salty food.
  There is jugular venous distension, an S3, bibasilar crackles and pitting edema. BNP is elevated. Chest x-ray shows
  cardiomegaly, vascular congestion, Kerley lines and effusions, and echocardiography systolic or diastolic dysfunction.
per_100k: 450
age: {newborn: 0.01, infant: 0.01, child: 0.002, teen: 0.003, young: 0.02, middle: 0.2, old: 1}
female_share: 0.48
course: [days, weeks, months]
findings:
  dyspnoea: 0.93
  exertional_dyspnoea: 0.8
  progressive_dyspnoea: 0.65
  rest_dyspnoea: 0.38
  sudden_dyspnoea: 0.12
  orthopnoea: 0.58
  paroxysmal_nocturnal_dyspnoea: 0.4
  exercise_intolerance: 0.5
  fatigue: 0.6
  cough: 0.35
  nocturnal_cough: 0.12
  frothy_sputum: 0.06
  wheeze: 0.15
  chest_pain: 0.18
  palpitations: 0.14
  weight_gain: 0.35
  nocturia: 0.2
  fever: 0.04
  peripheral_oedema: 0.66
  raised_jugular_venous_pressure: 0.5
  crackles: 0.66
  basal_crackles: 0.55
  third_heart_sound: 0.22
  displaced_apex_beat: 0.25
  murmur: 0.28
  pansystolic_murmur: 0.13
  hepatomegaly: 0.15
  ascites: 0.06
  reduced_breath_sounds: 0.22
  dullness_to_percussion: 0.15
  tachycardia: 0.38
  tachypnoea: 0.5
  hypoxaemia: 0.45
  respiratory_distress: 0.22
  irregular_pulse: 0.3
  irregularly_irregular_pulse: 0.22
  known_heart_failure: 0.6
  known_cardiomyopathy: 0.15
  known_coronary_disease: 0.48
  previous_myocardial_infarction: 0.3
  known_valve_disease: 0.2
  hypertension: 0.72
  diabetes: 0.4
  chronic_kidney_disease: 0.3
  diuretic_use: 0.55
  rate_slowing_drug: 0.45
  missed_medication: 0.18
  raised_natriuretic_peptide: 0.95
  raised_troponin: 0.22
  raised_creatinine: 0.38
  reduced_ejection_fraction: 0.56
  diastolic_dysfunction: 0.45
  ventricular_dilatation: 0.3
  atrial_enlargement: 0.45
  kerley_lines: 0.5
  cxr.cardiomegaly: 0.68
  cxr.effusion: 0.47
  cxr.edema: 0.52
  cxr.infiltration: 0.22
  cxr.atelectasis: 0.18
  ecg.atrial_fibrillation: 0.32
  ecg.st_t_change: 0.42
  ecg.infarct_pattern: 0.24
  ecg.conduction_disturbance: 0.35
  ecg.left_bundle_branch_block: 0.13
  ecg.hypertrophy_pattern: 0.22
  ecg.sinus_tachycardia: 0.22
  ecg.premature_ventricular_complexes: 0.11
  productive_cough: 0.13
  systolic_murmur: 0.16
  ace_inhibitor: 0.4
  raised_wedge_pressure: 0.85
  transudative_pleural_fluid: 0.35
  bilateral_infiltrates: 0.25
  hyponatraemia: 0.2
  preserved_ejection_fraction: 0.4
  thick_ventricular_walls: 0.25
  raised_pulmonary_pressure: 0.45
  wall_motion_abnormality: 0.42
  low_cardiac_output: 0.45
  difficulty_with_stairs: 0.1
settled_by: [Echocardiography, Natriuretic peptide, Chest X-ray]
treatments: [medication, lifestyle]
