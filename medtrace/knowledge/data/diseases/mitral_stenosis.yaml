# Model-written; not reviewed by a clinician.
name: Mitral stenosis
synonyms: [Mitral valve stenosis, Rheumatic mitral stenosis]
icd10cm: I05.0
urgency: routine
summary: Slowly progressive breathlessness, sometimes with haemoptysis, years after rheumatic fever
  and often unmasked by pregnancy or atrial fibrillation. An opening snap is followed by a low diastolic
  rumble at the apex.
prevalence: 0.0014
age: {child: 0.1, young: 1.0, middle: 1.3, old: 0.9}
sex: {F: 1.4, M: 0.6}
findings:
  dyspnoea: 0.88
  exertional_dyspnoea: 0.8
  progressive_dyspnoea: 0.5
  orthopnoea: 0.4
  paroxysmal_nocturnal_dyspnoea: 0.26
  fatigue: 0.52
  palpitations: 0.4
  cough: 0.25
  haemoptysis: 0.13
  hoarseness: 0.04
  murmur: 0.9
  diastolic_murmur: 0.85
  diastolic_rumble: 0.8
  loud_p2: 0.28
  irregular_pulse: 0.42
  irregularly_irregular_pulse: 0.35
  crackles: 0.3
  peripheral_oedema: 0.25
  raised_jugular_venous_pressure: 0.25
  rheumatic_fever: 0.5
  pregnancy: 0.1
  previous_stroke: 0.11
  known_mitral_stenosis: 0.55
  atrial_enlargement: 0.85
  raised_pulmonary_pressure: 0.45
  raised_natriuretic_peptide: 0.55
  kerley_lines: 0.28
  cxr.cardiomegaly: 0.4
  cxr.edema: 0.2
  cxr.effusion: 0.14
  ecg.atrial_fibrillation: 0.42
  known_valve_disease: 0.56
settled_by: [Echocardiogram]
