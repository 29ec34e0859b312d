# Model-written; not reviewed by a clinician.
name: Aortic regurgitation
synonyms: [Aortic insufficiency, Aortic valve regurgitation, Aortic incompetence]
icd10cm: I35.1
urgency: routine
department: cardiology
term: known_aortic_regurgitation
summary: >-
  An adult with a bicuspid valve, dilated aortic root, past rheumatic fever or endocarditis has exertional dyspnea and
  an uncomfortable pounding heartbeat. Pulse pressure is wide, with bounding water-hammer pulses, head bobbing and nail
  bed pulsation. A high-pitched blowing decrescendo diastolic murmur is heard at the left sternal border, best leaning
  forward, and the apex is displaced. Echocardiography shows retrograde aortic flow and a dilated left ventricle.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.05, young: 0.25, middle: 0.6, old: 1}
female_share: 0.38
course: [months, years]
findings:
  dyspnoea: 0.72
  exertional_dyspnoea: 0.66
  progressive_dyspnoea: 0.38
  orthopnoea: 0.26
  paroxysmal_nocturnal_dyspnoea: 0.16
  fatigue: 0.45
  palpitations: 0.35
  chest_pain: 0.22
  murmur: 0.94
  diastolic_murmur: 0.86
  early_diastolic_murmur: 0.82
  systolic_murmur: 0.4
  collapsing_pulse: 0.65
  displaced_apex_beat: 0.5
  third_heart_sound: 0.17
  crackles: 0.2
  peripheral_oedema: 0.16
  hypertension: 0.45
  bicuspid_aortic_valve: 0.22
  marfanoid_habitus: 0.07
  known_aortic_aneurysm: 0.18
  rheumatic_fever: 0.1
  known_aortic_regurgitation: 0.6
  ventricular_dilatation: 0.58
  raised_natriuretic_peptide: 0.45
  cxr.cardiomegaly: 0.58
  ecg.hypertrophy_pattern: 0.52
  ecg.st_t_change: 0.36
  known_valve_disease: 0.61
  left_lower_sternal_murmur: 0.5
  right_upper_sternal_murmur: 0.25
  hyperdynamic_precordium: 0.35
  dilated_thoracic_aorta: 0.3
  murmur_louder_with_handgrip: 0.2
  diastolic_rumble: 0.1
settled_by: [Echocardiography]
treatments: [surgery, medication, observation]
