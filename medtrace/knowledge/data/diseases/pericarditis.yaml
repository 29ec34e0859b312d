# Model-written; not reviewed by a clinician.
name: Acute pericarditis
synonyms: [Pericarditis, Viral pericarditis, Idiopathic pericarditis]
icd10cm: I30.9
urgency: urgent
summary: Sharp central chest pain that is worse on breathing in or lying flat and eased by sitting
  forward, often after a viral illness. A friction rub, widespread ST elevation with PR depression
  and a small effusion support it.
prevalence: 0.011
age: {child: 0.25, young: 1.6, middle: 1.05, old: 0.55}
sex: {F: 0.7, M: 1.3}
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
  pericardial_rub: 0.38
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
settled_by: [12-lead ECG, Echocardiogram, C-reactive protein and troponin]
