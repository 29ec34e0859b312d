# Model-written; not reviewed by a clinician.
name: Pulmonary embolism
synonyms: [Pulmonary embolus, Pulmonary thromboembolism, Acute pulmonary embolism, PE, Pulmonary infarction, Massive
  pulmonary embolism, Saddle embolus, Saddle pulmonary embolism, Pulmonary thromboemboli]
icd10cm: I26.99
urgency: emergency
department: pulmonology
implies: venous_thromboembolism
summary: >-
  After surgery, immobility or a long flight, or with cancer, pregnancy or estrogen use, a patient has sudden shortness
  of breath and pleuritic chest pain, sometimes hemoptysis or syncope. There is tachycardia, tachypnea and hypoxemia
  with clear lungs, and one calf may be swollen. Blood gases show respiratory alkalosis and D-dimer is elevated. CT
  angiography shows a pulmonary artery filling defect, with right heart strain.
per_100k: 90
age: {newborn: 0, infant: 0, child: 0.003, teen: 0.03, young: 0.22, middle: 0.5, old: 1}
female_share: 0.53
course: [hours, days]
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
  respiratory_alkalosis: 0.45
  raised_aa_gradient: 0.75
  noncompressible_vein: 0.4
  oral_contraceptive: 0.1
  cxr.no_finding: 0.4
  right_axis_deviation: 0.1
  in_hospital_onset: 0.15
settled_by: [CT pulmonary angiography, D-dimer, Leg vein ultrasound]
treatments: [medication, interventional]
