# Model-written; not reviewed by a clinician.
name: Hypertrophic cardiomyopathy
synonyms: [Hypertrophic obstructive cardiomyopathy, HCM, HOCM, Idiopathic hypertrophic subaortic stenosis]
icd10cm: I42.2
urgency: urgent
department: cardiology
term: known_hypertrophic_cardiomyopathy
is_a: cardiomyopathy
summary: >-
  A teenager or young athlete with a relative who died suddenly has exertional dyspnea, chest pain or fainting during
  sport. A harsh crescendo-decrescendo systolic murmur at the left lower sternal border grows louder with Valsalva and
  standing and softer with squatting, with an S4 and a double apical impulse. ECG shows ventricular hypertrophy.
  Echocardiography shows asymmetric septal thickening with systolic anterior motion of the mitral valve.
per_100k: 10
age: {newborn: 0.1, infant: 0.15, child: 0.15, teen: 0.8, young: 1, middle: 0.9, old: 0.6}
female_share: 0.4
course: [hours, months]
findings:
  dyspnoea: 0.62
  exertional_dyspnoea: 0.58
  chest_pain: 0.38
  exertional_chest_pain: 0.28
  syncope: 0.3
  exertional_syncope: 0.22
  dizziness: 0.33
  palpitations: 0.36
  fatigue: 0.32
  fever: 0.02
  murmur: 0.74
  systolic_murmur: 0.72
  ejection_murmur: 0.6
  murmur_louder_with_valsalva: 0.5
  fourth_heart_sound: 0.4
  cardiac_arrest: 0.05
  family_sudden_death: 0.28
  family_hypertrophic_cardiomyopathy: 0.22
  family_cardiomyopathy: 0.15
  known_hypertrophic_cardiomyopathy: 0.35
  septal_hypertrophy: 0.88
  diastolic_dysfunction: 0.6
  atrial_enlargement: 0.42
  t_wave_inversion: 0.45
  ecg.hypertrophy_pattern: 0.75
  ecg.st_t_change: 0.66
  ecg.infarct_pattern: 0.26
  ecg.atrial_fibrillation: 0.13
  cxr.cardiomegaly: 0.28
  left_lower_sternal_murmur: 0.55
  sustained_apex: 0.3
  sports_activity: 0.35
  thick_ventricular_walls: 0.6
  preserved_ejection_fraction: 0.85
  murmur_to_carotids: 0.03
settled_by: [Echocardiography, ECG, Cardiac MRI]
treatments: [medication, interventional, surgery]
