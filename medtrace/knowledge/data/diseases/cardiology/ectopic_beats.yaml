# Model-written; not reviewed by a clinician.
name: Benign ventricular ectopy
synonyms: [Ventricular ectopic beats, Ventricular extrasystoles, Ventricular premature beats, Benign ectopic beats]
icd10cm: I49.3
urgency: routine
department: cardiology
summary: >-
  A healthy adult notices occasional skipped beats, thumps or flip-flops in the chest, mostly at rest and after coffee,
  alcohol, stress or poor sleep. There is no fainting or exertional limitation. The pulse has occasional early beats.
  ECG shows isolated premature wide QRS complexes without a preceding P wave, followed by a compensatory pause.
  Echocardiography is normal.
per_100k: 200
age: {newborn: 0.02, infant: 0.02, child: 0.08, teen: 0.3, young: 0.8, middle: 1, old: 1}
female_share: 0.55
course: [weeks, months]
findings:
  palpitations: 0.92
  skipped_beats: 0.68
  episodic_symptoms: 0.52
  anxiety: 0.28
  dizziness: 0.16
  fatigue: 0.2
  chest_pain: 0.12
  dyspnoea: 0.12
  syncope: 0.01
  fever: 0.015
  irregular_pulse: 0.45
  tachycardia: 0.07
  caffeine_excess: 0.24
  emotional_stress: 0.26
  hypokalaemia: 0.06
  raised_troponin: 0.01
  reduced_ejection_fraction: 0.02
  ecg.premature_ventricular_complexes: 0.78
  preserved_ejection_fraction: 0.9
  insomnia: 0.12
  wide_qrs: 0.15
  exertional_syncope: 0.003
settled_by: [ECG, Ambulatory ECG monitoring]
treatments: [lifestyle, observation, medication]
