# Model-written; not reviewed by a clinician.
name: Allergic bronchopulmonary aspergillosis
synonyms: [ABPA, Bronchopulmonary aspergillosis, Allergic bronchopulmonary mycosis]
icd10cm: B44.81
urgency: routine
department: pulmonology
summary: >-
  A patient with asthma or cystic fibrosis has repeated exacerbations of wheeze, cough and low-grade fever despite
  treatment, coughing up brownish mucus plugs and sometimes blood. There is eosinophilia, total IgE above 1000, and a
  positive skin test and antibodies to Aspergillus. Imaging shows fleeting upper lobe infiltrates, central
  bronchiectasis and finger-in-glove mucus impaction.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.6, young: 1, middle: 0.8, old: 0.35}
female_share: 0.5
course: [weeks, months]
findings:
  known_asthma: 0.85
  cystic_fibrosis: 0.15
  wheeze: 0.82
  productive_cough: 0.8
  mucus_plugs: 0.62
  dyspnoea: 0.72
  haemoptysis: 0.22
  fever: 0.3
  malaise: 0.3
  eosinophilia: 0.85
  raised_ige: 0.96
  aspergillus_sensitisation: 0.92
  aspergillus_seen: 0.38
  central_bronchiectasis: 0.65
  migratory_infiltrates: 0.45
  cxr.infiltration: 0.65
  upper_lobe_disease: 0.35
  atopy: 0.5
  airflow_obstruction: 0.7
  inhaled_steroid: 0.55
  anca: 0.01
settled_by: [Total and Aspergillus-specific IgE, High-resolution chest CT]
treatments: [medication]
