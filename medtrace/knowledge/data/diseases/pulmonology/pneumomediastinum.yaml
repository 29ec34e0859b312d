# Model-written; not reviewed by a clinician.
name: Pneumomediastinum
synonyms: [Spontaneous pneumomediastinum, Mediastinal emphysema, Hamman syndrome]
icd10cm: J98.2
urgency: urgent
department: pulmonology
term: mediastinal_air
summary: >-
  A young man has sudden retrosternal pain radiating to the neck after an asthma attack, violent coughing, straining or
  smoking drugs, with dyspnea and painful swallowing. He looks well and is afebrile. There is crepitus in the neck and a
  crunching sound with each heartbeat. X-ray shows streaks of air outlining the heart and mediastinum, and a contrast
  swallow shows no leak.
per_100k: 3
age: {newborn: 0.3, infant: 0.05, child: 0.2, teen: 1, young: 0.8, middle: 0.15, old: 0.1}
female_share: 0.27
course: [hours, days]
findings:
  mediastinal_air: 0.96
  subcutaneous_emphysema: 0.7
  chest_pain: 0.85
  central_chest_pain: 0.55
  pleuritic_chest_pain: 0.45
  sudden_onset: 0.65
  dyspnoea: 0.55
  neck_pain: 0.35
  odynophagia: 0.25
  cough: 0.4
  hoarseness: 0.12
  known_asthma: 0.28
  physical_strain: 0.2
  recreational_drug_use: 0.2
  vomiting: 0.15
  tachycardia: 0.3
  fever: 0.05
  hypotension: 0.01
  contrast_leak: 0.005
  cxr.effusion: 0.02
settled_by: [Chest X-ray or CT, Contrast swallow if there was vomiting]
treatments: [observation, supportive]
