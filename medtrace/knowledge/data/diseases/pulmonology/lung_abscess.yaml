# Model-written; not reviewed by a clinician.
name: Lung abscess
synonyms: [Pulmonary abscess, Abscess of the lung]
icd10cm: J85.2
urgency: urgent
department: pulmonology
summary: >-
  A man with alcohol use, seizures or poor dentition has weeks of fever, night sweats, weight loss and cough productive
  of copious foul-smelling sputum, sometimes bloody. His breath is fetid. There is leukocytosis and anemia. Chest
  imaging shows a thick-walled cavity with an air-fluid level in a dependent segment such as the superior segment of the
  lower lobe. Cultures grow mixed oral anaerobes.
per_100k: 4
age: {newborn: 0.01, infant: 0.03, child: 0.05, teen: 0.08, young: 0.4, middle: 1, old: 0.9}
female_share: 0.28
course: [weeks]
findings:
  fever: 0.84
  cough: 0.9
  productive_cough: 0.8
  purulent_sputum: 0.62
  foul_sputum: 0.52
  haemoptysis: 0.21
  chills: 0.4
  night_sweats: 0.38
  weight_loss: 0.42
  fatigue: 0.55
  malaise: 0.5
  appetite_loss: 0.38
  dyspnoea: 0.42
  chest_pain: 0.38
  pleuritic_chest_pain: 0.3
  crackles: 0.45
  bronchial_breathing: 0.18
  reduced_breath_sounds: 0.32
  clubbing: 0.1
  tachycardia: 0.45
  alcohol_excess: 0.42
  poor_dentition: 0.5
  aspiration_risk: 0.35
  smoking: 0.55
  leucocytosis: 0.82
  raised_crp: 0.94
  low_haemoglobin: 0.38
  cavitation: 0.94
  cxr.consolidation: 0.56
  cxr.infiltration: 0.52
  cxr.pneumonia: 0.48
  cxr.mass: 0.32
  cxr.effusion: 0.2
  lung_air_fluid_level: 0.75
  anaerobes: 0.45
  halitosis: 0.3
  dependent_lobe_infiltrate: 0.45
  prolonged_fever: 0.35
  seizure: 0.08
  positive_tuberculosis_test: 0.02
settled_by: [Chest CT, Sputum culture]
treatments: [antibiotics, interventional]
