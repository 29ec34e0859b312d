# Model-written; not reviewed by a clinician.
name: Pulmonary embolism
synonyms: [Pulmonary embolus, Pulmonary thromboembolism, Acute pulmonary embolism, PE]
icd10cm: I26.99
urgency: emergency
summary: Sudden breathlessness or pleuritic pain with tachycardia and hypoxaemia, often after surgery,
  immobility or a long journey, or with cancer or oestrogen use. One calf may be swollen, while the
  lungs sound clear and the X-ray shows little.
prevalence: 0.024
age: {child: 0.03, young: 0.7, middle: 1.1, old: 1.5}
sex: {F: 1.05, M: 0.95}
findings:
  dyspnoea: 0.82
  sudden_dyspnoea: 0.48
  exertional_dyspnoea: 0.35
  rest_dyspnoea: 0.42
  sudden_onset: 0.55
  chest_pain: 0.58
  pleuritic_chest_pain: 0.44
  sharp_chest_pain: 0.32
  sudden_chest_pain: 0.28
  cough: 0.25
  haemoptysis: 0.09
  syncope: 0.12
  dizziness: 0.17
  palpitations: 0.14
  anxiety: 0.16
  sweating: 0.14
  fever: 0.11
  leg_pain: 0.3
  calf_swelling: 0.3
  peripheral_oedema: 0.24
  tachycardia: 0.55
  tachypnoea: 0.58
  hypoxaemia: 0.52
  hypotension: 0.09
  respiratory_distress: 0.17
  crackles: 0.15
  loud_p2: 0.13
  pleural_rub: 0.03
  raised_jugular_venous_pressure: 0.13
  venous_thromboembolism: 0.26
  recent_surgery: 0.24
  immobility: 0.26
  long_journey: 0.13
  cancer: 0.21
  oestrogen_use: 0.13
  postpartum: 0.03
  thrombophilia: 0.07
  obesity: 0.3
  family_thromboembolism: 0.08
  raised_d_dimer: 0.96
  raised_troponin: 0.28
  raised_natriuretic_peptide: 0.35
  hypocapnia: 0.45
  rv_strain: 0.35
  raised_pulmonary_pressure: 0.2
  s1q3t3: 0.15
  t_wave_inversion: 0.22
  pulmonary_filling_defect: 0.94
  ecg.sinus_tachycardia: 0.44
  ecg.st_t_change: 0.36
  ecg.right_bundle_branch_block: 0.11
  cxr.atelectasis: 0.26
  cxr.effusion: 0.2
  cxr.infiltration: 0.14
settled_by: [CT pulmonary angiogram, D-dimer, Leg vein ultrasound]
