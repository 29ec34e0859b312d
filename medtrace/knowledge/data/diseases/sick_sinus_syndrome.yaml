# Model-written; not reviewed by a clinician.
name: Sick sinus syndrome
synonyms: [Sinus node dysfunction, Tachy-brady syndrome, Tachycardia-bradycardia syndrome]
icd10cm: I49.5
urgency: urgent
summary: An older patient has intermittent dizziness, fatigue or fainting, sometimes alternating with
  palpitations. Monitoring shows marked sinus bradycardia or pauses, often between runs of atrial
  fibrillation.
prevalence: 0.002
age: {child: 0.02, young: 0.06, middle: 0.45, old: 2.9}
sex: {F: 1.0, M: 1.0}
findings:
  dizziness: 0.68
  syncope: 0.42
  fatigue: 0.58
  palpitations: 0.32
  dyspnoea: 0.3
  exertional_dyspnoea: 0.25
  exercise_intolerance: 0.36
  confusion: 0.1
  episodic_symptoms: 0.48
  fever: 0.02
  bradycardia: 0.8
  irregular_pulse: 0.3
  hypotension: 0.09
  hypertension: 0.62
  known_coronary_disease: 0.25
  rate_slowing_drug: 0.33
  sinus_pause: 0.62
  ecg.sinus_bradycardia: 0.72
  ecg.atrial_fibrillation: 0.26
  ecg.first_degree_av_block: 0.15
  ecg.conduction_disturbance: 0.3
settled_by: [Ambulatory ECG monitoring, Medication review and thyroid function]
