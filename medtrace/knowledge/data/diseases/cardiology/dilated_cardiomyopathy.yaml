# Model-written; not reviewed by a clinician.
name: Dilated cardiomyopathy
synonyms: [Congestive cardiomyopathy, Non-ischaemic dilated cardiomyopathy, Non-ischemic dilated cardiomyopathy, DCM,
  Alcoholic cardiomyopathy, Idiopathic dilated cardiomyopathy, Anthracycline cardiomyopathy,
  Familial dilated cardiomyopathy]
icd10cm: I42.0
urgency: urgent
department: cardiology
implies: known_cardiomyopathy
is_a: cardiomyopathy
summary: >-
  A young or middle-aged adult with heavy alcohol use, past viral myocarditis, anthracycline treatment or an affected
  relative has progressive dyspnea, orthopnea and leg edema. There is jugular venous distension, a displaced apex, an S3
  gallop, a mitral regurgitant murmur and basal crackles. Chest x-ray shows cardiomegaly. Echocardiography shows dilated
  ventricles with global hypokinesis and low ejection fraction, and the coronary arteries are normal.
per_100k: 12
age: {newborn: 0.05, infant: 0.2, child: 0.04, teen: 0.08, young: 0.45, middle: 1, old: 0.8}
female_share: 0.33
course: [weeks, months]
findings:
  dyspnoea: 0.87
  exertional_dyspnoea: 0.78
  progressive_dyspnoea: 0.58
  orthopnoea: 0.45
  paroxysmal_nocturnal_dyspnoea: 0.32
  fatigue: 0.62
  exercise_intolerance: 0.48
  palpitations: 0.26
  cough: 0.24
  syncope: 0.07
  fever: 0.04
  peripheral_oedema: 0.52
  raised_jugular_venous_pressure: 0.42
  crackles: 0.48
  basal_crackles: 0.4
  third_heart_sound: 0.42
  displaced_apex_beat: 0.52
  pansystolic_murmur: 0.28
  hepatomegaly: 0.16
  tachycardia: 0.42
  alcohol_excess: 0.26
  chemotherapy: 0.08
  stimulant_use: 0.07
  recent_viral_illness: 0.13
  family_cardiomyopathy: 0.16
  known_cardiomyopathy: 0.35
  known_heart_failure: 0.25
  reduced_ejection_fraction: 0.97
  ventricular_dilatation: 0.94
  unobstructed_coronaries: 0.8
  raised_natriuretic_peptide: 0.88
  kerley_lines: 0.32
  cxr.cardiomegaly: 0.82
  cxr.edema: 0.32
  cxr.effusion: 0.3
  ecg.left_bundle_branch_block: 0.25
  ecg.conduction_disturbance: 0.42
  ecg.st_t_change: 0.5
  ecg.atrial_fibrillation: 0.17
  ecg.sinus_tachycardia: 0.32
  ecg.premature_ventricular_complexes: 0.25
  systolic_murmur: 0.31
  murmur: 0.34
  anthracycline: 0.07
  apical_murmur: 0.25
  mural_thrombus: 0.08
  wide_qrs: 0.25
  preserved_ejection_fraction: 0.01
  atrial_enlargement: 0.6
  raised_pulmonary_pressure: 0.35
settled_by: [Echocardiography, Coronary angiography, Cardiac MRI]
treatments: [medication, interventional, lifestyle]
