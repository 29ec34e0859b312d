# Model-written; not reviewed by a clinician.
name: Radiation pneumonitis
synonyms: [Radiation-induced lung injury, Radiation-induced pulmonary fibrosis, Radiation fibrosis of the lung]
icd10cm: J70.0
urgency: urgent
department: pulmonology
summary: >-
  One to six months after radiotherapy to the chest for breast or lung cancer or lymphoma, a patient has dry cough,
  increasing dyspnea, low-grade fever and pleuritic discomfort that do not respond to antibiotics. Crackles are heard
  over the treated area. CT shows ground-glass opacity or consolidation with a straight edge matching the radiation
  field, later contracting into fibrosis.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.03, young: 0.12, middle: 0.7, old: 1}
female_share: 0.55
course: [weeks, months]
findings:
  radiotherapy: 0.98
  cancer: 0.96
  dx.breast_cancer: 0.35
  dx.lung_cancer: 0.42
  dry_cough: 0.78
  exertional_dyspnoea: 0.85
  progressive_dyspnoea: 0.58
  fever: 0.3
  fatigue: 0.45
  pleuritic_chest_pain: 0.18
  crackles: 0.48
  hypoxaemia: 0.4
  straight_edge_opacity: 0.7
  ground_glass: 0.72
  cxr.infiltration: 0.65
  cxr.fibrosis: 0.38
  restrictive_spirometry: 0.52
  reduced_gas_transfer: 0.7
  purulent_sputum: 0.03
settled_by: [Chest CT compared with the radiation field]
treatments: [medication, supportive]
