# Model-written; not reviewed by a clinician.
name: Atrial fibrillation
synonyms: [AF, AFib, Paroxysmal atrial fibrillation, Atrial fibrillation with rapid ventricular response]
icd10cm: I48.91
urgency: urgent
summary: Palpitations, fatigue, breathlessness or dizziness with a fast, irregularly irregular pulse,
  usually in an older person with hypertension. The ECG has irregular R-R intervals and no P waves.
prevalence: 0.032
age: {child: 0.005, young: 0.15, middle: 0.8, old: 2.2}
sex: {F: 0.9, M: 1.1}
findings:
  palpitations: 0.7
  dyspnoea: 0.44
  exertional_dyspnoea: 0.32
  fatigue: 0.45
  exercise_intolerance: 0.25
  dizziness: 0.3
  syncope: 0.05
  chest_pain: 0.2
  chest_tightness: 0.12
  anxiety: 0.14
  sudden_onset: 0.32
  episodic_symptoms: 0.35
  fever: 0.04
  irregular_pulse: 0.92
  irregularly_irregular_pulse: 0.84
  tachycardia: 0.72
  peripheral_oedema: 0.11
  hypertension: 0.65
  diabetes: 0.21
  obesity: 0.3
  known_coronary_disease: 0.22
  known_heart_failure: 0.17
  known_valve_disease: 0.14
  hyperthyroidism: 0.06
  alcohol_excess: 0.13
  caffeine_excess: 0.05
  sleep_apnoea: 0.13
  previous_stroke: 0.1
  anticoagulant_use: 0.3
  rate_slowing_drug: 0.35
  absent_p_waves: 0.88
  atrial_enlargement: 0.5
  raised_natriuretic_peptide: 0.45
  ecg.atrial_fibrillation: 0.94
  ecg.st_t_change: 0.36
  ecg.sinus_tachycardia: 0.02
  cxr.cardiomegaly: 0.24
settled_by: [12-lead ECG, Ambulatory ECG monitoring, Thyroid function and echocardiogram]
