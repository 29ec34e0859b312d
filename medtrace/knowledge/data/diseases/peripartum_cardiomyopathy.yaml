# Model-written; not reviewed by a clinician.
name: Peripartum cardiomyopathy
synonyms: [Postpartum cardiomyopathy, PPCM]
icd10cm: O90.3
urgency: emergency
summary: Breathlessness, orthopnoea and oedema appear in late pregnancy or the months after delivery
  in a woman with a previously healthy heart. The ejection fraction is reduced and natriuretic peptide
  is high.
prevalence: 0.00039
age: {child: 0.05, young: 3.0, middle: 0.3, old: 0.01}
sex: {F: 2.0, M: 0.01}
only: {sex: F, min_age: 12, max_age: 55}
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
settled_by: [Echocardiogram, BNP or NT-proBNP]
