# Model-written; not reviewed by a clinician.
name: Haemothorax
synonyms: [Hemothorax, Traumatic haemothorax, Traumatic hemothorax, Haematothorax, Hematothorax]
icd10cm: J94.2
urgency: emergency
department: cardiothoracic_surgery
implies: bloody_pleural_fluid
summary: >-
  After a stab wound, gunshot, crash or chest procedure, a patient has chest pain and shortness of breath with
  tachycardia, pallor and hypotension. Breath sounds are decreased on the injured side, which is dull to percussion, and
  the neck veins are flat. Chest x-ray shows opacification of the hemithorax or a blunted costophrenic angle with rib
  fractures. A chest tube drains blood.
per_100k: 15
age: {newborn: 0.01, infant: 0.01, child: 0.05, teen: 0.4, young: 1, middle: 0.8, old: 0.9}
female_share: 0.26
course: [hours]
findings:
  chest_pain: 0.82
  pleuritic_chest_pain: 0.54
  dyspnoea: 0.84
  sudden_dyspnoea: 0.38
  dizziness: 0.24
  fever: 0.05
  reduced_breath_sounds: 0.86
  absent_breath_sounds: 0.28
  dullness_to_percussion: 0.72
  reduced_fremitus: 0.35
  tracheal_deviation: 0.11
  tachycardia: 0.7
  tachypnoea: 0.68
  hypotension: 0.38
  hypoxaemia: 0.5
  pallor: 0.36
  cool_extremities: 0.24
  respiratory_distress: 0.38
  chest_wall_tenderness: 0.55
  chest_wall_bruising: 0.34
  trauma: 0.84
  chest_trauma: 0.76
  chest_procedure: 0.09
  anticoagulant_use: 0.15
  low_haemoglobin: 0.55
  rib_fracture_seen: 0.52
  bloody_pleural_fluid: 0.9
  cxr.effusion: 0.93
  cxr.pneumothorax: 0.28
  cxr.atelectasis: 0.32
  ecg.sinus_tachycardia: 0.58
  deceleration_injury: 0.25
  reduced_chest_expansion: 0.3
  thready_pulse: 0.2
  hyperresonance: 0.03
  raised_jugular_venous_pressure: 0.03
settled_by: [Chest X-ray or bedside ultrasound, Chest CT]
treatments: [interventional, surgery, supportive]
