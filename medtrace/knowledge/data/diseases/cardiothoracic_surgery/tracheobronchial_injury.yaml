# Model-written; not reviewed by a clinician.
name: Tracheobronchial injury
synonyms: [Bronchial rupture, Tracheobronchial rupture, Tracheal rupture, Bronchial tear, Tracheobronchial tear]
icd10cm: S27.409A
urgency: emergency
department: cardiothoracic_surgery
summary: >-
  After high-energy chest or neck trauma, a patient has severe dyspnea, hemoptysis, hoarseness and extensive crepitus
  over the neck and chest. A pneumothorax persists despite a well-placed chest tube, which bubbles continuously, and the
  lung fails to re-expand. Imaging shows pneumomediastinum and a lung fallen away from the hilum. Bronchoscopy shows a
  tear near the carina.
per_100k: 0.5
age: {newborn: 0, infant: 0.02, child: 0.15, teen: 0.6, young: 1, middle: 0.6, old: 0.3}
female_share: 0.27
course: [hours]
findings:
  chest_trauma: 0.92
  deceleration_injury: 0.62
  persistent_air_leak: 0.75
  subcutaneous_emphysema: 0.85
  mediastinal_air: 0.78
  cxr.pneumothorax: 0.75
  dyspnoea: 0.92
  respiratory_distress: 0.78
  hypoxaemia: 0.8
  haemoptysis: 0.3
  hoarseness: 0.25
  stridor: 0.15
  reduced_breath_sounds: 0.72
  tachycardia: 0.78
  tachypnoea: 0.82
  chest_pain: 0.65
  rib_fracture_seen: 0.5
  cxr.atelectasis: 0.3
  contrast_leak: 0.02
settled_by: [Bronchoscopy, Chest CT]
treatments: [surgery]
