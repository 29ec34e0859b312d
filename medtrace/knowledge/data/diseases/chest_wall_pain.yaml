# Model-written; not reviewed by a clinician.
name: Musculoskeletal chest pain
synonyms: [Chest wall pain, Costochondritis, Chest wall strain, Chest wall syndrome, Intercostal muscle strain]
icd10cm: R07.89
urgency: routine
summary: Localised sharp or aching chest pain, worse with movement or deep breaths, often after lifting
  or coughing. Pressing on the spot reproduces it, and vital signs and tests are normal.
prevalence: 0.061
age: {child: 0.7, young: 1.45, middle: 1.05, old: 0.55}
sex: {F: 1.1, M: 0.9}
findings:
  chest_pain: 0.97
  sharp_chest_pain: 0.56
  pleuritic_chest_pain: 0.42
  central_chest_pain: 0.22
  pressure_chest_pain: 0.08
  exertional_chest_pain: 0.08
  pain_on_movement: 0.68
  chest_wall_tenderness: 0.78
  physical_strain: 0.38
  radiation_to_shoulder: 0.08
  radiation_to_arm_or_jaw: 0.05
  back_pain: 0.13
  chest_trauma: 0.06
  recent_viral_illness: 0.11
  anxiety: 0.12
  cough: 0.12
  dyspnoea: 0.11
  sweating: 0.02
  fever: 0.02
  tachycardia: 0.06
  tachypnoea: 0.04
  hypoxaemia: 0.008
  hypotension: 0.005
  crackles: 0.015
  raised_troponin: 0.007
  st_elevation: 0.005
  ecg.st_t_change: 0.1
  cxr.effusion: 0.015
  cxr.consolidation: 0.007
  trauma: 0.13
settled_by: [Palpation of the chest wall, ECG and troponin if cardiac pain is possible]
