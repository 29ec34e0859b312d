# Model-written; not reviewed by a clinician.
name: Tension pneumothorax
synonyms: [Valvular pneumothorax]
icd10cm: J93.0
urgency: emergency
department: emergency
is_a: pneumothorax
summary: >-
  After chest trauma, central line placement or positive-pressure ventilation, a patient rapidly develops severe
  respiratory distress, hypoxemia, tachycardia and hypotension. One side of the chest is hyperresonant with absent
  breath sounds, the trachea is pushed to the opposite side and the neck veins are distended. Airway pressures rise.
  X-ray shows a collapsed lung with mediastinal shift and a depressed diaphragm.
per_100k: 4
age: {newborn: 0.4, infant: 0.03, child: 0.05, teen: 0.5, young: 1, middle: 0.7, old: 0.7}
female_share: 0.26
course: [hours]
findings:
  absent_breath_sounds: 0.75
  reduced_breath_sounds: 0.96
  hyperresonance: 0.72
  tracheal_deviation: 0.7
  hypotension: 0.72
  raised_jugular_venous_pressure: 0.55
  tachycardia: 0.92
  tachypnoea: 0.85
  hypoxaemia: 0.88
  respiratory_distress: 0.8
  sudden_dyspnoea: 0.65
  chest_pain: 0.68
  chest_trauma: 0.55
  ventilated: 0.22
  chest_procedure: 0.14
  subcutaneous_emphysema: 0.28
  cyanosis: 0.3
  reduced_chest_expansion: 0.45
  cxr.pneumothorax: 0.92
  rib_fracture_seen: 0.28
  dullness_to_percussion: 0.02
  muffled_heart_sounds: 0.05
  fever: 0.03
settled_by: [Clinical diagnosis, Bedside ultrasound]
treatments: [interventional]
