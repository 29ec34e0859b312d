# Model-written; not reviewed by a clinician.
name: Myocarditis
synonyms: [Acute myocarditis, Viral myocarditis, Myopericarditis, Infectious myocarditis]
icd10cm: I40.9
urgency: emergency
department: cardiology
summary: >-
  A week or two after a viral illness, a child or young adult has chest pain, fatigue, palpitations and breathlessness
  with fever and tachycardia out of proportion to it. There may be an S3 gallop, crackles and hepatomegaly. Troponin is
  elevated with nonspecific ST changes and normal coronary arteries. Echocardiography shows global hypokinesis, MRI
  myocardial edema, and biopsy a lymphocytic infiltrate with myocyte necrosis.
per_100k: 15
age: {newborn: 0.3, infant: 0.4, child: 0.2, teen: 0.8, young: 1, middle: 0.5, old: 0.25}
female_share: 0.3
course: [days, weeks]
findings:
  chest_pain: 0.75
  sharp_chest_pain: 0.3
  pleuritic_chest_pain: 0.26
  central_chest_pain: 0.38
  dyspnoea: 0.55
  exertional_dyspnoea: 0.36
  orthopnoea: 0.14
  fatigue: 0.55
  malaise: 0.38
  fever: 0.48
  myalgia: 0.32
  palpitations: 0.28
  syncope: 0.07
  tachycardia: 0.55
  tachypnoea: 0.28
  hypotension: 0.1
  third_heart_sound: 0.14
  crackles: 0.17
  peripheral_oedema: 0.12
  raised_jugular_venous_pressure: 0.12
  recent_viral_illness: 0.62
  raised_troponin: 0.88
  raised_crp: 0.76
  raised_esr: 0.55
  raised_natriuretic_peptide: 0.55
  reduced_ejection_fraction: 0.42
  wall_motion_abnormality: 0.35
  late_gadolinium_enhancement: 0.85
  unobstructed_coronaries: 0.85
  pericardial_effusion: 0.22
  st_elevation: 0.4
  diffuse_st_elevation: 0.2
  t_wave_inversion: 0.28
  ecg.st_t_change: 0.68
  ecg.sinus_tachycardia: 0.48
  ecg.premature_ventricular_complexes: 0.18
  ecg.conduction_disturbance: 0.2
  cxr.cardiomegaly: 0.24
  cxr.edema: 0.14
  cxr.effusion: 0.13
  myocardial_inflammation: 0.6
  enterovirus_test: 0.15
  raised_ck: 0.45
  ventricular_dilatation: 0.3
  hepatomegaly: 0.12
  recent_gastroenteritis: 0.12
  coronary_stenosis: 0.02
settled_by: [Troponin and ECG, Cardiac MRI, Endomyocardial biopsy]
treatments: [supportive, medication]
