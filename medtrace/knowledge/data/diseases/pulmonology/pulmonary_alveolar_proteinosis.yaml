# Model-written; not reviewed by a clinician.
name: Pulmonary alveolar proteinosis
synonyms: [Alveolar proteinosis, Alveolar lipoproteinosis]
icd10cm: J84.01
urgency: routine
department: pulmonology
summary: >-
  A smoker in his thirties to fifties has months of gradually worsening dyspnea and cough, sometimes with chunky
  gelatinous sputum, and fatigue. Hypoxemia and elevated LDH are found, with few chest signs. CT shows bilateral ground
  glass with thickened septa in a crazy-paving pattern. Lavage fluid is milky and full of PAS-positive material, and
  antibodies to GM-CSF are present.
per_100k: 0.1
age: {newborn: 0.1, infant: 0.05, child: 0.03, teen: 0.08, young: 0.9, middle: 1, old: 0.3}
female_share: 0.33
course: [months]
findings:
  exertional_dyspnoea: 0.88
  progressive_dyspnoea: 0.7
  cough: 0.65
  fatigue: 0.45
  weight_loss: 0.22
  crazy_paving: 0.85
  milky_lavage: 0.92
  bilateral_infiltrates: 0.88
  hypoxaemia: 0.65
  raised_ldh: 0.72
  crackles: 0.45
  clubbing: 0.18
  smoking: 0.65
  mineral_dust_exposure: 0.15
  restrictive_spirometry: 0.58
  reduced_gas_transfer: 0.82
  fever: 0.12
  cxr.effusion: 0.02
  cxr.cardiomegaly: 0.03
settled_by: [Bronchoalveolar lavage, Chest CT, GM-CSF antibodies]
treatments: [interventional, medication]
