# Model-written; not reviewed by a clinician.
name: Anaphylaxis
synonyms: [Anaphylactic reaction, Anaphylactic shock]
icd10cm: T78.2XXA
urgency: emergency
department: emergency
summary: >-
  Within minutes of eating nuts or shellfish, an insect sting, or a dose of antibiotic or contrast, a patient develops
  generalized hives, itching and flushing with swelling of the lips and tongue. Throat tightness, stridor, wheeze and
  shortness of breath follow, often with vomiting, abdominal cramps and faintness. There is tachycardia and hypotension
  with warm skin. Serum tryptase is elevated.
per_100k: 50
age: {newborn: 0.01, infant: 0.4, child: 1, teen: 1, young: 0.9, middle: 0.8, old: 0.5}
female_share: 0.55
course: [hours]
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
  raised_tryptase: 0.65
  new_medication: 0.2
  antibiotic: 0.15
  iodinated_contrast: 0.05
  diarrhoea: 0.1
  severe_hypotension: 0.15
  general_anaesthetic: 0.05
  sense_of_doom: 0.15
settled_by: [Clinical diagnosis, Serum tryptase]
treatments: [medication, supportive]
