# Model-written; not reviewed by a clinician.
name: Panic attack
synonyms: [Panic disorder, Anxiety attack]
icd10cm: F41.0
urgency: routine
summary: A sudden surge of fear peaks within minutes, with palpitations, breathlessness, chest tightness,
  trembling and tingling. Attacks recur, often under stress, and oxygen saturation and cardiac tests
  are normal.
prevalence: 0.028
age: {child: 0.3, young: 1.9, middle: 0.9, old: 0.25}
sex: {F: 1.35, M: 0.65}
findings:
  anxiety: 0.88
  sense_of_doom: 0.56
  palpitations: 0.78
  dyspnoea: 0.68
  sudden_dyspnoea: 0.36
  chest_pain: 0.52
  chest_tightness: 0.5
  sharp_chest_pain: 0.16
  sudden_onset: 0.68
  episodic_symptoms: 0.62
  sweating: 0.54
  tremor: 0.5
  dizziness: 0.6
  paraesthesia: 0.48
  derealisation: 0.28
  nausea: 0.3
  choking: 0.18
  flushing: 0.17
  fever: 0.015
  tachycardia: 0.5
  tachypnoea: 0.42
  hyperventilation: 0.42
  hypoxaemia: 0.007
  hypotension: 0.006
  crackles: 0.007
  anxiety_disorder: 0.5
  emotional_stress: 0.52
  caffeine_excess: 0.1
  hypocapnia: 0.45
  raised_troponin: 0.007
  ecg.sinus_tachycardia: 0.4
  cxr.effusion: 0.01
  cxr.consolidation: 0.006
settled_by: [Clinical interview, ECG and thyroid function to exclude other causes]
