# Model-written; not reviewed by a clinician.
name: Mitral regurgitation
synonyms: [Mitral insufficiency, Mitral valve regurgitation, Mitral incompetence]
icd10cm: I34.0
urgency: routine
summary: Exertional breathlessness, fatigue and palpitations with a pansystolic murmur at the apex
  that radiates to the axilla. The left atrium enlarges and atrial fibrillation is common.
prevalence: 0.0034
age: {child: 0.1, young: 0.4, middle: 0.95, old: 1.8}
sex: {F: 1.0, M: 1.0}
findings:
  dyspnoea: 0.76
  exertional_dyspnoea: 0.68
  progressive_dyspnoea: 0.38
  orthopnoea: 0.28
  paroxysmal_nocturnal_dyspnoea: 0.17
  fatigue: 0.52
  exercise_intolerance: 0.4
  palpitations: 0.32
  murmur: 0.95
  systolic_murmur: 0.93
  pansystolic_murmur: 0.83
  systolic_click: 0.14
  third_heart_sound: 0.24
  displaced_apex_beat: 0.36
  crackles: 0.26
  peripheral_oedema: 0.21
  irregular_pulse: 0.28
  known_mitral_regurgitation: 0.6
  rheumatic_fever: 0.11
  previous_myocardial_infarction: 0.17
  atrial_enlargement: 0.68
  ventricular_dilatation: 0.38
  raised_natriuretic_peptide: 0.55
  cxr.cardiomegaly: 0.5
  cxr.edema: 0.16
  cxr.effusion: 0.16
  ecg.atrial_fibrillation: 0.28
  ecg.hypertrophy_pattern: 0.27
  known_valve_disease: 0.61
  known_coronary_disease: 0.24
settled_by: [Echocardiogram]
