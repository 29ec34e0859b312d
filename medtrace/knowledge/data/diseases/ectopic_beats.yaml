# Model-written; not reviewed by a clinician.
name: Benign ventricular ectopy
synonyms: [Ventricular ectopic beats, Ventricular extrasystoles, Ventricular premature beats]
icd10cm: I49.3
urgency: routine
summary: The patient notices skipped beats or thumps, mostly at rest and more with caffeine or stress.
  There is no fainting, the heart is structurally normal and the ECG shows isolated premature beats.
prevalence: 0.0089
age: {child: 0.2, young: 1.1, middle: 1.2, old: 0.9}
sex: {F: 1.1, M: 0.9}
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
settled_by: [Ambulatory ECG monitoring, Echocardiogram]
