# Model-written; not reviewed by a clinician.
name: Cryptogenic organising pneumonia
synonyms: [Cryptogenic organizing pneumonia, Bronchiolitis obliterans organizing pneumonia, BOOP, Organizing pneumonia]
icd10cm: J84.116
urgency: routine
department: pulmonology
is_a: interstitial_lung_disease
summary: >-
  A middle-aged adult has one to two months of dry cough, dyspnea, fever, malaise and weight loss after a flu-like
  illness, unimproved by several courses of antibiotics. There are inspiratory crackles and a high ESR, with negative
  cultures. CT shows patchy, migrating peripheral consolidation and ground glass in both lungs. Biopsy shows plugs of
  granulation tissue in the alveolar ducts.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.02, young: 0.2, middle: 1, old: 0.9}
female_share: 0.5
course: [weeks, months]
findings:
  dry_cough: 0.75
  exertional_dyspnoea: 0.72
  fever: 0.52
  malaise: 0.52
  fatigue: 0.5
  weight_loss: 0.42
  fever_despite_antibiotics: 0.42
  antibiotic: 0.55
  recent_viral_illness: 0.35
  crackles: 0.72
  bilateral_infiltrates: 0.72
  migratory_infiltrates: 0.45
  cxr.consolidation: 0.78
  ground_glass: 0.68
  masson_bodies: 0.9
  raised_esr: 0.8
  raised_crp: 0.78
  restrictive_spirometry: 0.6
  reduced_gas_transfer: 0.7
  hypoxaemia: 0.42
  clubbing: 0.02
  honeycombing: 0.02
  eosinophilia: 0.04
settled_by: [Chest CT, Lung biopsy]
treatments: [medication]
