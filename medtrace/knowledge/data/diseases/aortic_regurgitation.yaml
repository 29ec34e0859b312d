# Model-written; not reviewed by a clinician.
name: Aortic regurgitation
synonyms: [Aortic insufficiency, Aortic valve regurgitation, Aortic incompetence]
icd10cm: I35.1
urgency: routine
summary: Gradual exertional breathlessness and awareness of a forceful heartbeat. An early diastolic
  murmur accompanies a collapsing pulse, a wide pulse pressure and a displaced apex.
prevalence: 0.0018
age: {child: 0.1, young: 0.6, middle: 1.1, old: 1.5}
sex: {F: 0.7, M: 1.3}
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
settled_by: [Echocardiogram]
