# Model-written; not reviewed by a clinician.
name: Alpha-1 antitrypsin deficiency
synonyms: [Alpha-1-antitrypsin deficiency, A1AT deficiency, AAT deficiency, Alpha-1 proteinase inhibitor deficiency,
  Alpha 1 antitrypsin deficiency emphysema]
icd10cm: E88.01
urgency: routine
department: pulmonology
summary: >-
  An adult under fifty who smokes little or not at all has progressive dyspnea, wheeze and cough, with relatives who had
  early lung or liver disease. There is a barrel chest and quiet breath sounds, sometimes hepatomegaly, jaundice or past
  neonatal cholestasis. Spirometry shows fixed obstruction, and CT lower lobe panacinar emphysema. Transaminases are
  elevated, and liver biopsy shows PAS-positive, diastase-resistant globules.
per_100k: 1.5
age: {newborn: 0.2, infant: 0.2, child: 0.05, teen: 0.05, young: 0.7, middle: 1, old: 0.3}
female_share: 0.46
course: [months, years]
findings:
  low_alpha1_antitrypsin: 0.96
  basal_emphysema: 0.68
  cxr.emphysema: 0.72
  exertional_dyspnoea: 0.82
  progressive_dyspnoea: 0.6
  chronic_cough: 0.5
  wheeze: 0.55
  airflow_obstruction: 0.82
  reduced_gas_transfer: 0.68
  hyperinflation: 0.68
  barrel_chest: 0.32
  reduced_breath_sounds: 0.48
  prolonged_expiration: 0.38
  raised_transaminases: 0.42
  hepatomegaly: 0.22
  jaundice: 0.17
  liver_disease: 0.22
  family_liver_disease: 0.28
  family_similar_illness: 0.35
  neonatal_jaundice: 0.1
  smoking: 0.42
  reversible_obstruction: 0.12
  fever: 0.03
  pas_globules: 0.6
settled_by: [Serum alpha-1 antitrypsin level and genotype, Spirometry, Chest CT]
treatments: [medication, lifestyle, supportive]
