# Model-written; not reviewed by a clinician.
name: Anaphylaxis
synonyms: [Anaphylactic reaction, Anaphylactic shock]
icd10cm: T78.2XXA
urgency: emergency
summary: Within minutes of a food, sting or drug, hives and swelling appear with wheeze, throat tightness
  or collapse. Blood pressure falls and vomiting or cramps may occur.
prevalence: 0.0039
age: {child: 1.4, young: 1.35, middle: 0.9, old: 0.45}
sex: {F: 1.1, M: 0.9}
findings:
  urticaria: 0.76
  rash: 0.82
  angioedema: 0.62
  facial_swelling: 0.4
  itching: 0.62
  flushing: 0.45
  dyspnoea: 0.72
  sudden_dyspnoea: 0.52
  sudden_onset: 0.78
  wheeze: 0.5
  stridor: 0.18
  hoarseness: 0.14
  chest_tightness: 0.35
  cough: 0.24
  dysphagia: 0.15
  dizziness: 0.33
  syncope: 0.12
  nausea: 0.28
  vomiting: 0.23
  abdominal_pain: 0.2
  anxiety: 0.26
  fever: 0.02
  tachycardia: 0.68
  hypotension: 0.38
  tachypnoea: 0.52
  hypoxaemia: 0.26
  respiratory_distress: 0.36
  anaphylaxis_trigger: 0.62
  atopy: 0.36
  known_asthma: 0.21
  ecg.sinus_tachycardia: 0.58
settled_by: [Clinical criteria and response to adrenaline, Serum tryptase]
