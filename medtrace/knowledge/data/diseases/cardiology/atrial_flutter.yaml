# Model-written; not reviewed by a clinician.
name: Atrial flutter
synonyms: [Typical atrial flutter, Typical flutter, Aflutter]
icd10cm: I48.92
urgency: urgent
department: cardiology
implies: flutter_waves
summary: >-
  An older adult with heart failure, chronic lung disease or previous cardiac surgery has palpitations, fatigue and
  breathlessness. The pulse is rapid and regular at about 150 per minute. ECG shows sawtooth flutter waves at 300 per
  minute, best seen in leads II, III and aVF, with two-to-one or variable conduction and narrow QRS complexes.
per_100k: 60
age: {newborn: 0.01, infant: 0.003, child: 0.002, teen: 0.003, young: 0.03, middle: 0.25, old: 1}
female_share: 0.32
course: [hours, days]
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
  marked_tachycardia: 0.6
  right_atrial_enlargement: 0.2
  irregularly_irregular_pulse: 0.08
settled_by: [ECG]
treatments: [medication, interventional]
