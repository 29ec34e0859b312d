# Model-written; not reviewed by a clinician.
name: Peripartum cardiomyopathy
synonyms: [Postpartum cardiomyopathy, PPCM]
icd10cm: O90.3
urgency: emergency
department: cardiology
is_a: dilated_cardiomyopathy
summary: >-
  In the last month of pregnancy or within five months of delivery, a woman without previous heart disease develops
  progressive dyspnea, orthopnea, night cough and leg swelling. Older age, twins and preeclampsia are risk factors.
  There is tachycardia, jugular venous distension, an S3 and basal crackles. BNP is high, and echocardiography shows a
  dilated left ventricle with ejection fraction below 45 percent.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F, min_age: 12, max_age: 55}
course: [days, weeks]
findings:
  postpartum: 0.8
  pregnancy: 0.45
  dyspnoea: 0.93
  exertional_dyspnoea: 0.75
  progressive_dyspnoea: 0.58
  orthopnoea: 0.65
  paroxysmal_nocturnal_dyspnoea: 0.45
  fatigue: 0.65
  cough: 0.38
  palpitations: 0.26
  peripheral_oedema: 0.66
  raised_jugular_venous_pressure: 0.48
  crackles: 0.58
  basal_crackles: 0.48
  third_heart_sound: 0.42
  tachycardia: 0.62
  tachypnoea: 0.48
  hypoxaemia: 0.35
  reduced_ejection_fraction: 0.97
  ventricular_dilatation: 0.68
  raised_natriuretic_peptide: 0.94
  cxr.cardiomegaly: 0.68
  cxr.edema: 0.52
  cxr.effusion: 0.36
  ecg.sinus_tachycardia: 0.55
  ecg.st_t_change: 0.5
  late_pregnancy: 0.2
  multiple_gestation: 0.12
  dx.preeclampsia: 0.22
  african_ancestry: 0.35
  multiparity: 0.35
  displaced_apex_beat: 0.35
  pansystolic_murmur: 0.3
settled_by: [Echocardiography, Natriuretic peptide]
treatments: [medication]
