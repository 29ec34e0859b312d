# Model-written; not reviewed by a clinician.
name: Sick sinus syndrome
synonyms: [Sinus node dysfunction, Tachy-brady syndrome, Tachycardia-bradycardia syndrome]
icd10cm: I49.5
urgency: urgent
department: cardiology
summary: >-
  An elderly patient has intermittent lightheadedness, fatigue, falls and fainting, sometimes alternating with
  palpitations. The pulse is slow and fails to rise with exercise. ECG or ambulatory monitoring shows persistent sinus
  bradycardia, sinus pauses longer than three seconds or sinoatrial exit block, often following bursts of atrial
  fibrillation. Every P wave is followed by a QRS complex.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.003, teen: 0.005, young: 0.01, middle: 0.1, old: 1}
female_share: 0.52
course: [weeks, months]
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
  marked_bradycardia: 0.35
  recurrent_falls: 0.15
  high_grade_av_block: 0.05
settled_by: [Ambulatory ECG monitoring, ECG]
treatments: [interventional]
