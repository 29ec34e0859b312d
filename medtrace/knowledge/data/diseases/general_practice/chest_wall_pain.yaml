# Model-written; not reviewed by a clinician.
name: Musculoskeletal chest pain
synonyms: [Costochondritis, Chest wall strain, Chest wall syndrome, Intercostal muscle strain, Tietze syndrome,
  Costosternal syndrome, Costochondral pain, Chest wall pain]
icd10cm: R07.89
urgency: routine
by_exclusion: true
department: general_practice
summary: >-
  A well young or middle-aged adult has sharp, localized chest pain after lifting, exercise or a bout of coughing. It is
  worse with movement, twisting and deep breaths. Pressing on the costochondral junctions or intercostal muscles
  reproduces the pain. Vital signs, heart and lung sounds are normal, as are the ECG, troponin and chest x-ray.
per_100k: 900
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.8, young: 1, middle: 0.9, old: 0.6}
female_share: 0.56
course: [days, weeks]
findings:
  chest_pain: 0.97
  sharp_chest_pain: 0.56
  pleuritic_chest_pain: 0.42
  central_chest_pain: 0.22
  pressure_chest_pain: 0.08
  exertional_chest_pain: 0.08
  pain_on_movement: 0.68
  chest_wall_tenderness: 0.78
  physical_strain: 0.38
  radiation_to_shoulder: 0.08
  radiation_to_arm_or_jaw: 0.05
  back_pain: 0.13
  chest_trauma: 0.06
  recent_viral_illness: 0.11
  anxiety: 0.12
  cough: 0.12
  dyspnoea: 0.11
  sweating: 0.02
  fever: 0.02
  tachycardia: 0.06
  tachypnoea: 0.04
  hypoxaemia: 0.008
  hypotension: 0.005
  crackles: 0.015
  raised_troponin: 0.007
  st_elevation: 0.005
  ecg.st_t_change: 0.1
  cxr.effusion: 0.015
  cxr.consolidation: 0.007
  trauma: 0.13
  ecg.normal: 0.85
  cxr.no_finding: 0.9
  sports_activity: 0.2
  repetitive_use: 0.12
  relieved_by_nsaids: 0.2
  point_tenderness: 0.3
settled_by: [Clinical diagnosis, ECG]
treatments: [medication, supportive]
