# Model-written; not reviewed by a clinician.
name: Dilated cardiomyopathy
synonyms: [Congestive cardiomyopathy, Non-ischaemic dilated cardiomyopathy, DCM, Non-ischemic dilated cardiomyopathy]
icd10cm: I42.0
urgency: urgent
summary: A young or middle-aged adult develops the symptoms of heart failure after heavy drinking,
  chemotherapy or myocarditis, or with an affected relative. The ventricle is dilated and weak although
  the coronary arteries are unobstructed.
prevalence: 0.003
age: {child: 0.3, young: 1.1, middle: 1.4, old: 0.6}
sex: {F: 0.7, M: 1.3}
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
settled_by: [Echocardiogram, Cardiac MRI, Coronary imaging]
