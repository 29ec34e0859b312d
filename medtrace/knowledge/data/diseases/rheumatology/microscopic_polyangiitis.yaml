# Model-written; not reviewed by a clinician.
name: Microscopic polyangiitis
synonyms: [Microscopic polyarteritis, MPO-ANCA vasculitis]
icd10cm: M31.7
urgency: urgent
department: rheumatology
implies: known_vasculitis
summary: >-
  An older adult has weeks of fever, weight loss, myalgia and dark urine, with cough and hemoptysis, palpable purpura or
  asymmetric neuropathy. The nose and sinuses are spared. Creatinine rises rapidly with proteinuria and red cell casts,
  and imaging shows diffuse alveolar infiltrates. MPO p-ANCA is present. Biopsy shows pauci-immune crescentic
  glomerulonephritis and necrotizing small vessel vasculitis without granulomas.
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.8, old: 1}
female_share: 0.48
course: [weeks, months]
findings:
  haematuria: 0.85
  proteinuria: 0.78
  raised_creatinine: 0.82
  red_cell_casts: 0.62
  haemoptysis: 0.38
  cough: 0.4
  dyspnoea: 0.42
  bilateral_infiltrates: 0.35
  palpable_purpura: 0.4
  fever: 0.48
  weight_loss: 0.55
  fatigue: 0.6
  joint_pain: 0.4
  myalgia: 0.38
  mononeuritis_multiplex: 0.25
  numbness: 0.3
  p_anca: 0.85
  raised_esr: 0.88
  low_haemoglobin: 0.65
  pauci_immune: 0.75
  glomerular_crescents: 0.62
  necrotising_arteritis: 0.35
  recurrent_sinusitis: 0.04
  granulomatous_vasculitis: 0.01
  known_asthma: 0.04
  livedo_reticularis: 0.1
settled_by: [MPO-ANCA, Kidney biopsy]
treatments: [medication, immunotherapy]
