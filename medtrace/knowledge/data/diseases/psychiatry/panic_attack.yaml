# Model-written; not reviewed by a clinician.
name: Panic attack
synonyms: [Anxiety attack, Panic disorder]
icd10cm: F41.0
urgency: routine
by_exclusion: true
department: psychiatry
term: panic_attacks
summary: >-
  A young adult has an abrupt surge of intense fear with pounding heart, chest tightness, shortness of breath,
  trembling, sweating, dizziness, tingling in the fingers and around the mouth, and a feeling of being about to die. It
  peaks within ten minutes and passes. Apart from tachycardia and hyperventilation, examination, oxygen saturation, ECG,
  troponin and thyroid tests are normal.
per_100k: 500
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.6, young: 1, middle: 0.55, old: 0.15}
female_share: 0.67
course: [hours]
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
  panic_attacks: 0.55
  respiratory_alkalosis: 0.4
  ecg.normal: 0.55
  life_stressor: 0.35
  repeated_negative_workups: 0.15
  fear_of_next_attack: 0.15
  cxr.no_finding: 0.9
  hot_flushes: 0.3
  numbness: 0.35
settled_by: [Clinical diagnosis, ECG and thyroid function]
treatments: [psychotherapy, medication]
