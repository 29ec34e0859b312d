# Model-written; not reviewed by a clinician.
name: Ventricular tachycardia
synonyms: [VT, Sustained ventricular tachycardia, Monomorphic ventricular tachycardia]
icd10cm: I47.20
urgency: emergency
summary: Sudden palpitations, faintness or collapse in a patient with an old infarct or cardiomyopathy.
  The ECG shows a regular broad-complex tachycardia and blood pressure may be low.
prevalence: 0.0025
age: {child: 0.08, young: 0.3, middle: 1.0, old: 1.9}
sex: {F: 0.55, M: 1.45}
findings:
  palpitations: 0.66
  dizziness: 0.55
  syncope: 0.33
  dyspnoea: 0.42
  chest_pain: 0.33
  sweating: 0.28
  sudden_onset: 0.62
  confusion: 0.11
  fever: 0.03
  tachycardia: 0.95
  hypotension: 0.38
  pallor: 0.2
  cool_extremities: 0.2
  cannon_waves: 0.15
  known_coronary_disease: 0.6
  previous_myocardial_infarction: 0.5
  known_heart_failure: 0.38
  known_cardiomyopathy: 0.26
  cardiac_device: 0.24
  cardiac_arrest: 0.15
  wide_complex_tachycardia: 0.94
  reduced_ejection_fraction: 0.65
  raised_troponin: 0.4
  hypokalaemia: 0.16
  ecg.premature_ventricular_complexes: 0.48
  ecg.infarct_pattern: 0.4
  ecg.conduction_disturbance: 0.42
  ecg.st_t_change: 0.45
  cxr.cardiomegaly: 0.42
settled_by: [12-lead ECG, Echocardiogram, Electrolytes and troponin]
