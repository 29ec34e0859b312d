# Model-written; not reviewed by a clinician.
name: Myocarditis
synonyms: [Acute myocarditis, Viral myocarditis, Myopericarditis]
icd10cm: I40.9
urgency: emergency
summary: A young person develops chest pain, breathlessness or palpitations a week or two after a
  viral illness. Troponin is raised with unobstructed coronary arteries, and ventricular function
  may be impaired.
prevalence: 0.0039
age: {child: 0.9, young: 2.0, middle: 0.7, old: 0.25}
sex: {F: 0.6, M: 1.4}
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
settled_by: [Troponin, Cardiac MRI, Echocardiogram]
