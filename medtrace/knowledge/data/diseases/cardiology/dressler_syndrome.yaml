# Model-written; not reviewed by a clinician.
name: Dressler syndrome
synonyms: [Postmyocardial infarction syndrome, Post-cardiac injury syndrome, Postpericardiotomy syndrome]
icd10cm: I24.1
urgency: urgent
department: cardiology
is_a: pericarditis
summary: >-
  Two to eight weeks after a myocardial infarction or cardiac surgery, a patient has fever, malaise and sharp pleuritic
  chest pain that is worse lying down and relieved by leaning forward. A pericardial friction rub is heard. White count
  and ESR are elevated, and troponin is not newly raised. ECG shows diffuse ST elevation, and imaging shows small
  pericardial and pleural effusions.
per_100k: 1.5
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.03, young: 0.1, middle: 0.7, old: 1}
female_share: 0.35
course: [days]
findings:
  recent_myocardial_infarction: 0.6
  previous_myocardial_infarction: 0.68
  cardiac_surgery: 0.35
  pleuritic_chest_pain: 0.85
  sharp_chest_pain: 0.6
  positional_chest_pain: 0.6
  worse_lying_down: 0.5
  fever: 0.7
  malaise: 0.45
  pericardial_rub: 0.6
  diffuse_st_elevation: 0.45
  pr_depression: 0.28
  pericardial_effusion: 0.65
  cxr.effusion: 0.45
  raised_esr: 0.85
  raised_crp: 0.88
  leucocytosis: 0.6
  dyspnoea: 0.4
  raised_troponin: 0.12
  hypotension: 0.03
settled_by: [ECG, Echocardiography, Inflammatory markers]
treatments: [medication]
