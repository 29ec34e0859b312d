# Model-written; not reviewed by a clinician.
name: Mitral regurgitation
synonyms: [Mitral insufficiency, Mitral valve regurgitation, Mitral incompetence]
icd10cm: I34.0
urgency: routine
department: cardiology
term: known_mitral_regurgitation
summary: >-
  An adult with mitral prolapse, past rheumatic fever, infarction or a dilated ventricle has exertional dyspnea, fatigue
  and palpitations. A high-pitched blowing holosystolic murmur at the apex radiates to the left axilla and grows louder
  with handgrip, with a soft first sound, an S3 and a displaced apex. Echocardiography shows a systolic jet into an
  enlarged left atrium.
per_100k: 60
age: {newborn: 0.01, infant: 0.01, child: 0.02, teen: 0.03, young: 0.1, middle: 0.35, old: 1}
female_share: 0.48
course: [months, years]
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
  apical_murmur: 0.85
  murmur_to_axilla: 0.6
  murmur_louder_with_handgrip: 0.25
  prolapsing_leaflet: 0.3
  flail_leaflet: 0.1
  hyperdynamic_precordium: 0.2
  murmur_louder_on_inspiration: 0.01
settled_by: [Echocardiography]
treatments: [surgery, medication, interventional]
