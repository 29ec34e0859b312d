# Model-written; not reviewed by a clinician.
name: Atrial fibrillation
synonyms: [AF, AFib, Paroxysmal atrial fibrillation, Atrial fibrillation with rapid ventricular response, Rapid atrial
  fibrillation]
icd10cm: I48.91
urgency: urgent
department: cardiology
term: ecg.atrial_fibrillation
summary: >-
  An older adult with hypertension, mitral valve disease, hyperthyroidism or a recent alcohol binge has palpitations,
  fatigue, lightheadedness and shortness of breath. The pulse is rapid and irregularly irregular, with a variable first
  heart sound. ECG shows absent P waves, a fibrillating baseline and narrow QRS complexes at irregular RR intervals.
  Echocardiography often shows an enlarged left atrium.
per_100k: 350
age: {newborn: 0, infant: 0, child: 0, teen: 0.003, young: 0.03, middle: 0.25, old: 1}
female_share: 0.45
course: [hours, days, weeks]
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
  marked_tachycardia: 0.35
  recent_alcohol_intake: 0.08
  mural_thrombus: 0.06
  low_tsh: 0.05
settled_by: [ECG, Echocardiography, Thyroid function]
treatments: [medication, interventional]
