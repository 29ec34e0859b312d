# Model-written; not reviewed by a clinician.
name: Cardiac tamponade
synonyms: [Pericardial tamponade, Tamponade]
icd10cm: I31.4
urgency: emergency
summary: Breathlessness, tachycardia and falling blood pressure with distended neck veins, quiet heart
  sounds and pulsus paradoxus. It follows cancer, pericarditis, uraemia, injury or a cardiac procedure,
  and the lungs are usually clear.
prevalence: 0.002
age: {child: 0.15, young: 0.7, middle: 1.3, old: 1.2}
sex: {F: 1.0, M: 1.0}
findings:
  dyspnoea: 0.87
  progressive_dyspnoea: 0.45
  orthopnoea: 0.25
  chest_pain: 0.38
  fatigue: 0.42
  dizziness: 0.3
  syncope: 0.1
  confusion: 0.13
  tachycardia: 0.8
  tachypnoea: 0.68
  hypotension: 0.52
  raised_jugular_venous_pressure: 0.76
  muffled_heart_sounds: 0.45
  pulsus_paradoxus: 0.72
  pericardial_rub: 0.15
  cool_extremities: 0.3
  peripheral_oedema: 0.22
  hepatomegaly: 0.2
  crackles: 0.05
  cancer: 0.32
  chest_trauma: 0.12
  cardiac_surgery: 0.12
  chronic_kidney_disease: 0.13
  recent_viral_illness: 0.12
  pericardial_effusion: 0.98
  diastolic_collapse: 0.82
  electrical_alternans: 0.25
  low_voltage: 0.48
  cxr.cardiomegaly: 0.76
  cxr.effusion: 0.35
  ecg.sinus_tachycardia: 0.7
  ecg.st_t_change: 0.35
  trauma: 0.18
settled_by: [Echocardiogram, Pericardiocentesis]
