# Model-written; not reviewed by a clinician.
name: Pneumothorax
synonyms: [Spontaneous pneumothorax, Primary spontaneous pneumothorax, Traumatic pneumothorax, Collapsed lung,
  Secondary spontaneous pneumothorax, Simple pneumothorax, Iatrogenic pneumothorax, Bilateral pneumothorax]
icd10cm: J93.9
urgency: emergency
department: pulmonology
term: cxr.pneumothorax
summary: >-
  A tall, thin young male smoker, or a patient with emphysema, chest injury or a recent central line, has sudden
  one-sided pleuritic chest pain and shortness of breath. The affected side is hyperresonant with decreased breath
  sounds, fremitus and expansion. Blood pressure is normal. Chest x-ray shows a visceral pleural line with no lung
  markings beyond it, and CT may show apical blebs.
per_100k: 22
age: {newborn: 0.3, infant: 0.02, child: 0.02, teen: 0.7, young: 1, middle: 0.45, old: 0.6}
female_share: 0.24
course: [hours]
findings:
  chest_pain: 0.88
  pleuritic_chest_pain: 0.7
  sharp_chest_pain: 0.62
  sudden_chest_pain: 0.62
  sudden_onset: 0.75
  dyspnoea: 0.8
  sudden_dyspnoea: 0.55
  radiation_to_shoulder: 0.12
  cough: 0.22
  dry_cough: 0.15
  fever: 0.03
  reduced_breath_sounds: 0.8
  absent_breath_sounds: 0.35
  hyperresonance: 0.5
  reduced_fremitus: 0.3
  tracheal_deviation: 0.06
  subcutaneous_emphysema: 0.1
  tachycardia: 0.45
  tachypnoea: 0.5
  hypoxaemia: 0.33
  hypotension: 0.04
  respiratory_distress: 0.27
  raised_jugular_venous_pressure: 0.03
  tall_thin_build: 0.28
  marfanoid_habitus: 0.03
  smoking: 0.62
  known_copd: 0.17
  chest_trauma: 0.2
  chest_procedure: 0.1
  rib_fracture_seen: 0.11
  cxr.pneumothorax: 0.93
  cxr.atelectasis: 0.25
  cxr.effusion: 0.12
  cxr.emphysema: 0.15
  ecg.sinus_tachycardia: 0.35
  trauma: 0.26
  reduced_chest_expansion: 0.35
  lung_bullae: 0.3
  hyperlucent_lung: 0.25
  dullness_to_percussion: 0.02
  cyanosis: 0.04
settled_by: [Chest X-ray, Lung ultrasound]
treatments: [interventional, observation, surgery]
