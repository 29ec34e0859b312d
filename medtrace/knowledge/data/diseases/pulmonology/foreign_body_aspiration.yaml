# Model-written; not reviewed by a clinician.
name: Foreign body aspiration
synonyms: [Inhaled foreign body, Airway foreign body, Aspirated foreign body, Bronchial foreign body,
  Tracheal foreign body]
labels: [Choking]
icd10cm: T17.908A
urgency: emergency
department: pulmonology
summary: >-
  A toddler who was eating nuts or playing with small toys suddenly chokes and starts coughing, wheezing and breathing
  fast, with no preceding fever. Breath sounds are decreased on one side, usually the right, with a focal wheeze that
  does not respond to bronchodilators. Expiratory chest x-ray shows unilateral air trapping with mediastinal shift, or
  atelectasis. Bronchoscopy finds the object.
per_100k: 12
age: {newborn: 0.01, infant: 0.7, child: 1, teen: 0.08, young: 0.03, middle: 0.05, old: 0.15}
female_share: 0.38
course: [hours, days]
findings:
  choking: 0.75
  small_object_exposure: 0.58
  aspiration_risk: 0.25
  sudden_onset: 0.74
  cough: 0.82
  paroxysmal_cough: 0.28
  dyspnoea: 0.58
  sudden_dyspnoea: 0.42
  wheeze: 0.52
  stridor: 0.19
  drooling: 0.08
  fever: 0.14
  reduced_breath_sounds: 0.56
  hyperresonance: 0.13
  respiratory_distress: 0.38
  tachypnoea: 0.48
  tachycardia: 0.36
  hypoxaemia: 0.28
  cyanosis: 0.16
  hyperinflation: 0.48
  cxr.atelectasis: 0.26
  cxr.consolidation: 0.11
  cxr.emphysema: 0.16
  focal_wheeze: 0.4
  hyperlucent_lung: 0.4
  airway_object: 0.6
  tracheal_deviation: 0.15
  reduced_chest_expansion: 0.15
  coryza: 0.04
settled_by: [Rigid bronchoscopy, Inspiratory and expiratory chest X-ray]
treatments: [interventional]
