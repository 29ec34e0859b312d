# Model-written; not reviewed by a clinician.
name: Systemic lupus erythematosus
synonyms: [Lupus, Systemic lupus, Disseminated lupus erythematosus, SLE]
icd10cm: M32.9
urgency: urgent
department: rheumatology
implies: connective_tissue_disease
summary: >-
  A young woman, often Black, Asian or Hispanic, has months of fatigue, fever, symmetric hand arthralgia and a
  photosensitive malar rash sparing the nasolabial folds. She may have painless oral ulcers, hair loss, Raynaud
  phenomenon, pleuritic pain, edema or seizures. Tests show anemia, leukopenia, thrombocytopenia, proteinuria with red
  cell casts and low complement. Antinuclear, anti-double-stranded DNA and anti-Smith antibodies are present.
per_100k: 8
age: {newborn: 0, infant: 0.002, child: 0.08, teen: 0.55, young: 1, middle: 0.5, old: 0.15}
female_share: 0.9
course: [weeks, months]
findings:
  joint_pain: 0.85
  fatigue: 0.78
  malar_rash: 0.55
  rash: 0.72
  photosensitivity: 0.45
  fever: 0.45
  oral_ulcers: 0.32
  hair_loss: 0.28
  joint_swelling: 0.4
  mcp_pip_involvement: 0.32
  morning_stiffness: 0.25
  pleuritic_chest_pain: 0.25
  raynaud_phenomenon: 0.22
  discoid_lesions: 0.12
  weight_loss: 0.25
  lymphadenopathy: 0.2
  low_haemoglobin: 0.55
  leucopenia: 0.42
  thrombocytopenia: 0.3
  proteinuria: 0.45
  haematuria: 0.25
  red_cell_casts: 0.15
  raised_creatinine: 0.2
  antinuclear_antibody: 0.97
  anti_dsdna: 0.7
  anti_smith: 0.3
  low_complement: 0.62
  raised_esr: 0.75
  antiphospholipid_antibody: 0.28
  direct_coombs: 0.18
  seizure: 0.06
  african_ancestry: 0.3
  joint_erosions: 0.02
  anti_ro_la: 0.35
  myalgia: 0.45
  headache: 0.25
settled_by: ["Antinuclear antibody, then anti-dsDNA and anti-Smith", Complement levels, Urinalysis and blood count]
treatments: [medication, immunotherapy]
