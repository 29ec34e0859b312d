# Model-written; not reviewed by a clinician.
name: Eosinophilic granulomatosis with polyangiitis
synonyms: [Churg-Strauss syndrome, Allergic granulomatosis, Allergic granulomatous angiitis, EGPA]
icd10cm: M30.1
urgency: urgent
department: rheumatology
implies: known_vasculitis
summary: >-
  An adult with late-onset, hard-to-control asthma, allergic rhinitis and nasal polyps develops fever, weight loss,
  purpura or skin nodules, and painful asymmetric neuropathy with foot or wrist drop. The heart, gut and kidneys may be
  involved. There is marked eosinophilia, raised IgE and often MPO p-ANCA. Imaging shows fleeting lung infiltrates and
  biopsy shows eosinophil-rich necrotizing granulomatous vasculitis.
per_100k: 0.25
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.5
course: [weeks, months]
findings:
  known_asthma: 0.94
  eosinophilia: 0.97
  marked_eosinophilia: 0.75
  wheeze: 0.58
  dyspnoea: 0.62
  cough: 0.5
  recurrent_sinusitis: 0.55
  nasal_polyps: 0.4
  atopy: 0.5
  mononeuritis_multiplex: 0.45
  numbness: 0.52
  foot_drop: 0.32
  palpable_purpura: 0.38
  subcutaneous_nodules: 0.18
  fever: 0.4
  weight_loss: 0.45
  joint_pain: 0.32
  migratory_infiltrates: 0.38
  cxr.infiltration: 0.5
  p_anca: 0.48
  raised_ige: 0.72
  raised_esr: 0.78
  granulomatous_vasculitis: 0.5
  haematuria: 0.22
  montelukast: 0.12
  abdominal_pain: 0.25
  myalgia: 0.42
settled_by: [Eosinophil count and MPO-ANCA, Biopsy of skin or nerve]
treatments: [medication, immunotherapy]
