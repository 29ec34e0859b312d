# Model-written; not reviewed by a clinician.
name: Vasovagal syncope
synonyms: [Neurocardiogenic syncope, Reflex syncope, Simple faint, Vasovagal episode, Neurally mediated syncope,
  Situational syncope, Vasodepressor syncope, Convulsive vasovagal syncope, Vasovagal]
icd10cm: R55
urgency: routine
by_exclusion: true
department: general_practice
summary: >-
  A healthy young person faints after prolonged standing, heat, pain, fright or the sight of blood. It is preceded by
  warmth, nausea, sweating, pallor and dimming vision. Unconsciousness lasts under a minute, perhaps with a few jerks,
  and recovery is rapid without confusion or tongue biting. Examination and ECG are normal. Tilt testing reproduces the
  bradycardia and hypotension.
per_100k: 400
age: {newborn: 0, infant: 0, child: 0.2, teen: 1, young: 0.8, middle: 0.45, old: 0.5}
female_share: 0.6
course: [hours]
findings:
  syncope: 0.92
  exertional_syncope: 0.01
  dizziness: 0.76
  nausea: 0.48
  sweating: 0.48
  pallor: 0.5
  visual_disturbance: 0.35
  flushing: 0.16
  faint_trigger: 0.5
  emotional_stress: 0.18
  episodic_symptoms: 0.28
  sudden_onset: 0.28
  fatigue: 0.28
  palpitations: 0.13
  chest_pain: 0.03
  dyspnoea: 0.06
  fever: 0.03
  confusion: 0.04
  bradycardia: 0.18
  tachycardia: 0.06
  hypotension: 0.16
  raised_troponin: 0.01
  ecg.sinus_bradycardia: 0.17
  syncope_prodrome: 0.65
  situational_syncope: 0.1
  tilt_test_positive: 0.6
  ecg.normal: 0.8
  postictal_state: 0.02
  tongue_biting: 0.01
  murmur: 0.03
settled_by: [Clinical diagnosis with ECG, Tilt-table test]
treatments: [lifestyle, observation]
