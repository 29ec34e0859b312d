# Model-written; not reviewed by a clinician.
name: Acute pericarditis
synonyms: [Pericarditis, Viral pericarditis, Idiopathic pericarditis, Fibrinous pericarditis, Uremic pericarditis,
  Peri-infarction pericarditis]
icd10cm: I30.9
urgency: urgent
department: cardiology
summary: >-
  A young adult with a recent viral illness, or a patient with uremia or lupus, has sharp retrosternal pain that worsens
  with inspiration and lying flat, eases on sitting forward and radiates to the trapezius. There is low-grade fever and
  a scratchy friction rub at the left sternal border. ECG shows diffuse concave ST elevation with PR depression.
  Echocardiography may show a small effusion.
per_100k: 28
age: {newborn: 0, infant: 0.02, child: 0.1, teen: 0.6, young: 1, middle: 0.8, old: 0.6}
female_share: 0.35
course: [hours, days]
findings:
  chest_pain: 0.96
  pleuritic_chest_pain: 0.78
  sharp_chest_pain: 0.72
  central_chest_pain: 0.55
  positional_chest_pain: 0.62
  worse_lying_down: 0.6
  radiation_to_shoulder: 0.25
  dyspnoea: 0.32
  fever: 0.42
  malaise: 0.32
  fatigue: 0.3
  myalgia: 0.22
  cough: 0.18
  palpitations: 0.11
  tachycardia: 0.38
  pericardial_rub: 0.45
  recent_viral_illness: 0.45
  connective_tissue_disease: 0.07
  chronic_kidney_disease: 0.09
  cardiac_surgery: 0.06
  previous_myocardial_infarction: 0.07
  raised_crp: 0.8
  raised_esr: 0.7
  leucocytosis: 0.38
  raised_troponin: 0.22
  diffuse_st_elevation: 0.55
  st_elevation: 0.62
  pr_depression: 0.42
  pericardial_effusion: 0.5
  ecg.st_t_change: 0.7
  ecg.sinus_tachycardia: 0.32
  cxr.effusion: 0.16
  cxr.cardiomegaly: 0.13
  known_coronary_disease: 0.14
  raised_urea: 0.1
  missed_dialysis: 0.04
  recent_myocardial_infarction: 0.04
  wall_motion_abnormality: 0.03
settled_by: [ECG, Echocardiography, C-reactive protein and troponin]
treatments: [medication]
