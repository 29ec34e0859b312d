# Model-written; not reviewed by a clinician.
name: Wolff-Parkinson-White syndrome
synonyms: [WPW, WPW syndrome, Pre-excitation syndrome, Ventricular pre-excitation, Wolff-Parkinson-White]
icd10cm: I45.6
urgency: urgent
department: cardiology
summary: >-
  A teenager or young adult has recurrent abrupt episodes of rapid palpitations with dizziness, breathlessness or
  fainting, sometimes during exercise. Examination between attacks is normal. Resting ECG shows a short PR interval, a
  slurred upstroke of the QRS called a delta wave, and a widened QRS complex. Attacks are a regular narrow-complex
  tachycardia or a very fast irregular wide-complex rhythm.
per_100k: 5
age: {newborn: 0.5, infant: 0.5, child: 0.5, teen: 1, young: 0.9, middle: 0.35, old: 0.1}
female_share: 0.42
course: [hours, months]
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
  wide_qrs: 0.6
  marked_tachycardia: 0.45
  exertional_syncope: 0.06
  dx.ebstein_anomaly: 0.03
  murmur: 0.04
settled_by: [ECG, Electrophysiological study]
treatments: [interventional, medication]
