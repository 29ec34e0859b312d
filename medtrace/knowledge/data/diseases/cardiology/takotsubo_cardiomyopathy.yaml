# Model-written; not reviewed by a clinician.
name: Takotsubo cardiomyopathy
synonyms: [Takotsubo syndrome, Stress cardiomyopathy, Stress-induced cardiomyopathy, Broken heart syndrome,
  Apical ballooning syndrome]
icd10cm: I51.81
urgency: emergency
department: cardiology
summary: >-
  A postmenopausal woman has sudden substernal chest pain and dyspnea shortly after a bereavement, argument or other
  intense stress. ECG shows anterior ST elevation or deep T-wave inversion with a long QT, and troponin is modestly
  elevated. Angiography shows no obstructive coronary disease. Ventriculography or echocardiography shows apical
  akinesis and ballooning with a hypercontractile base and reduced ejection fraction.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0, teen: 0.005, young: 0.04, middle: 0.45, old: 1}
female_share: 0.9
course: [hours]
findings:
  chest_pain: 0.78
  pressure_chest_pain: 0.45
  central_chest_pain: 0.52
  sudden_chest_pain: 0.42
  sudden_onset: 0.52
  radiation_to_arm_or_jaw: 0.22
  dyspnoea: 0.5
  sweating: 0.26
  nausea: 0.2
  syncope: 0.08
  palpitations: 0.13
  anxiety: 0.26
  tachycardia: 0.36
  hypotension: 0.13
  crackles: 0.2
  emotional_stress: 0.58
  hypertension: 0.55
  raised_troponin: 0.92
  raised_natriuretic_peptide: 0.82
  apical_ballooning: 0.82
  wall_motion_abnormality: 0.97
  reduced_ejection_fraction: 0.82
  unobstructed_coronaries: 0.88
  st_elevation: 0.44
  t_wave_inversion: 0.48
  prolonged_qt: 0.4
  ecg.st_t_change: 0.84
  ecg.infarct_pattern: 0.22
  ecg.sinus_tachycardia: 0.28
  cxr.edema: 0.17
  recent_bereavement: 0.22
  life_stressor: 0.3
  postmenopausal: 0.5
  anterior_st_elevation: 0.38
  coronary_stenosis: 0.05
  sudden_dyspnoea: 0.35
settled_by: [Coronary angiography with ventriculography, Echocardiography]
treatments: [supportive, medication]
