# Model-written; not reviewed by a clinician.
name: Hypertrophic cardiomyopathy
synonyms: [Hypertrophic obstructive cardiomyopathy, HCM, HOCM, Idiopathic hypertrophic subaortic stenosis]
icd10cm: I42.2
urgency: urgent
summary: Breathlessness, chest pain or collapse during exercise in a young person, often with sudden
  death in the family. A systolic murmur grows louder with Valsalva and the septum is asymmetrically
  thick.
prevalence: 0.002
age: {child: 0.7, young: 1.6, middle: 1.0, old: 0.5}
sex: {F: 0.8, M: 1.2}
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
settled_by: [Echocardiogram, Cardiac MRI, Genetic testing]
