# Model-written; not reviewed by a clinician.
name: Granulomatosis with polyangiitis
synonyms: [Wegener granulomatosis, Wegener's disease, Wegener's]
icd10cm: M31.30
urgency: urgent
department: rheumatology
implies: known_vasculitis
summary: >-
  A middle-aged adult has months of sinusitis, bloody crusted nasal discharge and otitis unresponsive to antibiotics,
  then cough, hemoptysis, fever and weight loss. There may be nasal ulcers, septal perforation or a saddle nose, with
  purpura and red eyes. Urine shows blood and red cell casts and creatinine is raised. Imaging shows cavitating lung
  nodules. PR3 c-ANCA is present and biopsy shows necrotizing granulomatous vasculitis.
per_100k: 1.2
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.1, young: 0.4, middle: 1, old: 0.9}
female_share: 0.46
course: [weeks, months]
findings:
  recurrent_sinusitis: 0.58
  epistaxis: 0.48
  nasal_obstruction: 0.45
  purulent_nasal_discharge: 0.35
  saddle_nose: 0.2
  septal_perforation: 0.22
  oral_ulcers: 0.15
  hearing_loss: 0.22
  ear_pain: 0.18
  cough: 0.62
  haemoptysis: 0.5
  dyspnoea: 0.45
  fever: 0.42
  weight_loss: 0.42
  fatigue: 0.52
  joint_pain: 0.45
  palpable_purpura: 0.2
  red_eye: 0.18
  haematuria: 0.68
  proteinuria: 0.55
  red_cell_casts: 0.45
  raised_creatinine: 0.58
  multiple_lung_nodules: 0.48
  cavitation: 0.38
  c_anca: 0.86
  raised_esr: 0.88
  granulomatous_vasculitis: 0.62
  pauci_immune: 0.5
  glomerular_crescents: 0.42
  anti_gbm_antibody: 0.02
  mononeuritis_multiplex: 0.13
  cxr.infiltration: 0.42
settled_by: [PR3-ANCA, "Biopsy of kidney, lung or nose", Urinalysis and chest CT]
treatments: [medication, immunotherapy]
