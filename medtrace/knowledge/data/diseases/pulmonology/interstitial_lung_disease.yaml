# Model-written; not reviewed by a clinician.
name: Interstitial lung disease
synonyms: [Nonspecific interstitial pneumonia, Diffuse parenchymal lung disease]
icd10cm: J84.9
urgency: routine
department: pulmonology
term: known_interstitial_lung_disease
summary: >-
  Breathlessness and a dry cough worsen over months, with fine crackles. CT shows reticulation or ground glass, and lung
  function is restrictive with a low gas transfer.
per_100k: 12
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.47
course: [months, years]
findings:
  exertional_dyspnoea: 0.9
  dry_cough: 0.65
  velcro_crackles: 0.55
  reticular_pattern: 0.65
  ground_glass: 0.45
  restrictive_spirometry: 0.7
  reduced_gas_transfer: 0.75
  connective_tissue_disease: 0.22
  fever: 0.05
settled_by: [High-resolution CT, Lung function tests]
treatments: [medication, supportive]
