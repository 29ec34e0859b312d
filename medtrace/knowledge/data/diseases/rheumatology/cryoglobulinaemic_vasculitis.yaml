# Model-written; not reviewed by a clinician.
name: Cryoglobulinaemic vasculitis
synonyms: [Cryoglobulinemic vasculitis, Mixed cryoglobulinemia, Essential mixed cryoglobulinemia,
  Mixed cryoglobulinemia syndrome]
icd10cm: D89.1
urgency: urgent
department: rheumatology
implies: known_vasculitis
summary: >-
  A middle-aged adult with hepatitis C or past injection drug use has recurrent palpable purpura on the legs, arthralgia
  and weakness, with numb feet, Raynaud phenomenon, ulcers and edema. Urine shows blood and protein, and transaminases
  are raised. C4 is very low, and rheumatoid factor and cryoglobulins are present. Biopsies show leukocytoclastic
  vasculitis and membranoproliferative glomerulonephritis.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.8, old: 1}
female_share: 0.6
course: [weeks, months]
findings:
  palpable_purpura: 0.88
  leg_rash: 0.78
  joint_pain: 0.72
  fatigue: 0.68
  numbness: 0.48
  dx.hepatitis_c: 0.6
  hepatitis_c_test: 0.78
  injection_drug_use: 0.32
  raynaud_phenomenon: 0.25
  leg_ulcer: 0.18
  livedo_reticularis: 0.15
  haematuria: 0.4
  proteinuria: 0.42
  raised_creatinine: 0.3
  raised_transaminases: 0.5
  low_complement: 0.85
  low_c4: 0.75
  rheumatoid_factor: 0.75
  cryoglobulins: 0.95
  leucocytoclastic_vasculitis: 0.65
  gbm_double_contour: 0.25
settled_by: [Serum cryoglobulins, Hepatitis C RNA, Complement and rheumatoid factor]
treatments: [medication, immunotherapy]
