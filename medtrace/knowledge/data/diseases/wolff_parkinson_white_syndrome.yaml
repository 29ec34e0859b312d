# Model-written; not reviewed by a clinician.
name: Wolff-Parkinson-White syndrome
synonyms: [WPW, WPW syndrome, Pre-excitation syndrome]
icd10cm: I45.6
urgency: urgent
summary: A young person has sudden bouts of fast palpitations, sometimes with fainting. Between attacks
  the ECG shows a short PR interval and a delta wave.
prevalence: 0.00099
age: {child: 1.3, young: 2.0, middle: 0.55, old: 0.15}
sex: {F: 0.8, M: 1.2}
findings:
  palpitations: 0.86
  sudden_onset: 0.62
  episodic_symptoms: 0.62
  dizziness: 0.45
  syncope: 0.2
  dyspnoea: 0.3
  chest_pain: 0.23
  anxiety: 0.2
  fever: 0.02
  tachycardia: 0.55
  delta_wave: 0.92
  narrow_complex_tachycardia: 0.38
  wide_complex_tachycardia: 0.11
  vagal_termination: 0.25
  cardiac_arrest: 0.02
  ecg.conduction_disturbance: 0.58
  ecg.st_t_change: 0.36
  ecg.atrial_fibrillation: 0.11
settled_by: [12-lead ECG, Electrophysiological study]
