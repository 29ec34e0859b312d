# Model-written; not reviewed by a clinician.
name: Atrial flutter
synonyms: [Typical atrial flutter]
icd10cm: I48.92
urgency: urgent
summary: Palpitations and breathlessness with a regular pulse near 150 a minute, often in heart or
  lung disease. The ECG shows sawtooth flutter waves, usually conducted two to one.
prevalence: 0.0039
age: {child: 0.02, young: 0.15, middle: 0.9, old: 2.1}
sex: {F: 0.6, M: 1.4}
findings:
  palpitations: 0.68
  dyspnoea: 0.46
  exertional_dyspnoea: 0.33
  fatigue: 0.42
  dizziness: 0.28
  syncope: 0.04
  chest_pain: 0.19
  sudden_onset: 0.32
  episodic_symptoms: 0.28
  fever: 0.04
  tachycardia: 0.85
  irregular_pulse: 0.32
  hypertension: 0.58
  known_heart_failure: 0.2
  known_copd: 0.16
  known_coronary_disease: 0.23
  cardiac_surgery: 0.11
  flutter_waves: 0.92
  narrow_complex_tachycardia: 0.52
  atrial_enlargement: 0.42
  ecg.atrial_fibrillation: 0.22
  ecg.st_t_change: 0.32
  cxr.cardiomegaly: 0.22
settled_by: [12-lead ECG, ECG during vagal manoeuvres or adenosine]
