# Model-written; not reviewed by a clinician.
name: Pneumothorax
synonyms: [Spontaneous pneumothorax, Primary spontaneous pneumothorax, Tension pneumothorax, Traumatic pneumothorax,
  Collapsed lung]
icd10cm: J93.9
urgency: emergency
summary: Sudden one-sided pleuritic pain and breathlessness in a tall young smoker, in lung disease
  or after chest injury. The affected side is hyperresonant with quiet breath sounds; hypotension
  and a shifted trachea indicate tension.
prevalence: 0.012
age: {child: 0.3, young: 1.8, middle: 0.75, old: 0.75}
sex: {F: 0.5, M: 1.5}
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
  tracheal_deviation: 0.13
  subcutaneous_emphysema: 0.1
  tachycardia: 0.45
  tachypnoea: 0.5
  hypoxaemia: 0.33
  hypotension: 0.09
  respiratory_distress: 0.27
  raised_jugular_venous_pressure: 0.07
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
settled_by: [Chest X-ray, Lung ultrasound]
