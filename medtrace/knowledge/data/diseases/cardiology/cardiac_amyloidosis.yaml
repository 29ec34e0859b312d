# Model-written; not reviewed by a clinician.
name: Cardiac amyloidosis
synonyms: [Amyloid cardiomyopathy, Transthyretin amyloid cardiomyopathy, Amyloid heart disease]
icd10cm: E85.4
urgency: routine
department: cardiology
is_a: restrictive_cardiomyopathy
summary: >-
  An older man with bilateral carpal tunnel syndrome or a monoclonal gammopathy has progressive dyspnea, leg edema,
  ascites and jugular venous distension. There may be an enlarged tongue, periorbital purpura, neuropathy and
  proteinuria. ECG voltage is low despite thick, speckled ventricular walls with biatrial enlargement and preserved
  ejection fraction on echocardiography. Biopsy shows Congo red deposits with apple-green birefringence.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.2, old: 1}
female_share: 0.25
course: [months]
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
  thick_ventricular_walls: 0.9
  preserved_ejection_fraction: 0.7
  proteinuria: 0.35
  paraprotein: 0.4
  postural_drop: 0.25
  easy_bruising: 0.12
  congo_red: 0.95
settled_by: [Echocardiography, Serum free light chains and bone scintigraphy, Endomyocardial biopsy]
treatments: [medication, chemotherapy]
