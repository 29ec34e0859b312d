# Model-written; not reviewed by a clinician.
name: Vasovagal syncope
synonyms: [Neurocardiogenic syncope, Reflex syncope, Simple faint, Vasovagal episode]
icd10cm: R55
urgency: routine
summary: A brief faint after standing, heat, pain or emotion, preceded by nausea, sweating, pallor
  and dimming vision. Recovery is quick and the heart and ECG are normal.
prevalence: 0.011
age: {child: 0.8, young: 1.7, middle: 0.75, old: 0.6}
sex: {F: 1.2, M: 0.8}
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
settled_by: [History from a witness, 12-lead ECG, Lying and standing blood pressure]
