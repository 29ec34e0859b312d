# Model-written; not reviewed by a clinician.
name: Pulmonary tuberculosis
synonyms: [Tuberculosis, TB, Active tuberculosis, Reactivation tuberculosis, Primary tuberculosis,
  Secondary tuberculosis]
icd10cm: A15.0
urgency: urgent
department: infectious_diseases
term: known_tuberculosis
summary: >-
  An immigrant from an endemic country, or a person who is homeless, imprisoned, HIV positive or taking a TNF inhibitor,
  has weeks to months of productive cough, hemoptysis, fever, drenching night sweats and weight loss. Chest x-ray shows
  upper lobe infiltrates with cavitation or hilar adenopathy. Sputum shows acid-fast bacilli, the skin test or
  interferon assay is positive, and biopsy shows caseating granulomas.
per_100k: 20
age: {newborn: 0.02, infant: 0.15, child: 0.15, teen: 0.35, young: 1, middle: 0.9, old: 0.9}
female_share: 0.39
course: [weeks, months]
findings:
  cough: 0.88
  chronic_cough: 0.64
  productive_cough: 0.6
  purulent_sputum: 0.25
  haemoptysis: 0.3
  fever: 0.66
  night_sweats: 0.56
  weight_loss: 0.65
  fatigue: 0.62
  malaise: 0.45
  appetite_loss: 0.48
  chills: 0.22
  dyspnoea: 0.34
  chest_pain: 0.28
  pleuritic_chest_pain: 0.17
  crackles: 0.33
  lymphadenopathy: 0.17
  tachycardia: 0.28
  tuberculosis_exposure: 0.58
  known_tuberculosis: 0.26
  family_tuberculosis: 0.11
  immunosuppression: 0.22
  hiv_infection: 0.13
  alcohol_excess: 0.15
  diabetes: 0.19
  smoking: 0.38
  positive_tuberculosis_test: 0.85
  cavitation: 0.45
  upper_lobe_disease: 0.66
  hilar_lymphadenopathy: 0.22
  raised_esr: 0.76
  raised_crp: 0.76
  low_haemoglobin: 0.38
  exudative_pleural_fluid: 0.13
  cxr.infiltration: 0.64
  cxr.consolidation: 0.36
  cxr.nodule: 0.32
  cxr.fibrosis: 0.22
  cxr.pneumonia: 0.28
  cxr.effusion: 0.18
  cxr.pleural_thickening: 0.14
  cxr.mass: 0.06
  immigrant: 0.45
  homelessness: 0.1
  imprisonment: 0.1
  south_asia_exposure: 0.15
  tnf_inhibitor: 0.04
  prolonged_fever: 0.35
  healthcare_worker: 0.05
  underweight: 0.3
  miliary_pattern: 0.03
  clubbing: 0.06
  malnutrition: 0.22
settled_by: ["Sputum smear, PCR and culture", Chest X-ray]
treatments: [antibiotics]
