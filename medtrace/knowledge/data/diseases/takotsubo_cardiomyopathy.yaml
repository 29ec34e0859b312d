# Model-written; not reviewed by a clinician.
name: Takotsubo cardiomyopathy
synonyms: [Takotsubo syndrome, Stress cardiomyopathy, Stress-induced cardiomyopathy, Broken heart syndrome,
  Apical ballooning syndrome]
icd10cm: I51.81
urgency: emergency
summary: An older woman has chest pain and breathlessness soon after an emotional or physical shock.
  The ECG and troponin suggest infarction, but the apex balloons and the coronary arteries are unobstructed.
prevalence: 0.0012
age: {child: 0.01, young: 0.15, middle: 1.0, old: 2.0}
sex: {F: 1.8, M: 0.2}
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
settled_by: [Coronary angiography with ventriculogram, Echocardiogram]
