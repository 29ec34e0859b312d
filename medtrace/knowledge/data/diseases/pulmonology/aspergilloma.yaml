# Model-written; not reviewed by a clinician.
name: Aspergilloma
synonyms: [Pulmonary aspergilloma, Pulmonary mycetoma, Chronic pulmonary aspergillosis, Aspergillus fungus ball]
icd10cm: B44.1
urgency: urgent
department: pulmonology
summary: >-
  A patient with an old lung cavity from tuberculosis, sarcoidosis or emphysema has recurrent, sometimes massive
  hemoptysis and a chronic cough, with little fever. Imaging shows a rounded mass inside an upper lobe cavity, capped by
  a crescent of air and moving when the patient changes position. Aspergillus IgG is positive, and sputum shows septate
  hyphae branching at acute angles.
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.04, young: 0.4, middle: 1, old: 0.9}
female_share: 0.33
course: [weeks, months]
findings:
  haemoptysis: 0.8
  fungus_ball: 0.92
  cavitation: 0.96
  upper_lobe_disease: 0.8
  known_tuberculosis: 0.58
  known_sarcoidosis: 0.1
  known_copd: 0.22
  chronic_cough: 0.58
  cough: 0.8
  weight_loss: 0.3
  fatigue: 0.35
  dyspnoea: 0.32
  aspergillus_sensitisation: 0.82
  aspergillus_seen: 0.52
  cxr.pleural_thickening: 0.35
  fever: 0.13
  severe_neutropenia: 0.01
  positive_tuberculosis_test: 0.12
settled_by: [Chest CT, Aspergillus IgG]
treatments: [surgery, medication, interventional]
