# Model-written; not reviewed by a clinician.
name: Haemothorax
synonyms: [Traumatic haemothorax, Haematothorax, Hemothorax, Traumatic hemothorax, Hematothorax]
icd10cm: J94.2
urgency: emergency
summary: Breathlessness and chest pain follow injury or a chest procedure, with signs of blood loss.
  One side is dull with quiet breath sounds, and a drain returns blood.
prevalence: 0.00099
age: {child: 0.15, young: 1.4, middle: 1.0, old: 0.95}
sex: {F: 0.55, M: 1.45}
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
settled_by: [Chest ultrasound or CT, Chest drain, Haemoglobin]
