# Model-written; not reviewed by a clinician.
name: Cardiac amyloidosis
synonyms: [Amyloid cardiomyopathy, Transthyretin amyloid cardiomyopathy, Amyloid heart disease]
icd10cm: E85.4
urgency: routine
summary: An older man has heart failure with prominent oedema, thick ventricular walls and yet small
  ECG voltages. Carpal tunnel syndrome, neuropathy, a large tongue or a paraprotein point to the cause.
prevalence: 0.00069
age: {child: 0.002, young: 0.03, middle: 0.55, old: 2.8}
sex: {F: 0.5, M: 1.5}
findings:
  dyspnoea: 0.86
  exertional_dyspnoea: 0.8
  progressive_dyspnoea: 0.55
  orthopnoea: 0.35
  fatigue: 0.65
  dizziness: 0.26
  syncope: 0.14
  weight_loss: 0.2
  paraesthesia: 0.26
  peripheral_oedema: 0.72
  raised_jugular_venous_pressure: 0.62
  kussmaul_sign: 0.14
  hepatomegaly: 0.3
  ascites: 0.17
  crackles: 0.32
  macroglossia: 0.11
  carpal_tunnel_syndrome: 0.36
  plasma_cell_disorder: 0.35
  known_heart_failure: 0.45
  raised_natriuretic_peptide: 0.95
  raised_troponin: 0.52
  diastolic_dysfunction: 0.86
  atrial_enlargement: 0.72
  infiltrative_pattern: 0.65
  late_gadolinium_enhancement: 0.85
  low_voltage: 0.45
  ecg.infarct_pattern: 0.42
  ecg.atrial_fibrillation: 0.4
  ecg.conduction_disturbance: 0.45
  ecg.first_degree_av_block: 0.24
  cxr.cardiomegaly: 0.46
  cxr.effusion: 0.4
settled_by: [Echocardiogram with strain, Serum free light chains and immunofixation, Bone tracer scintigraphy]
