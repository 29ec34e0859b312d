# Model-written; not reviewed by a clinician.
name: Systemic sclerosis
synonyms: [Scleroderma, Diffuse cutaneous systemic sclerosis, Progressive systemic sclerosis, Diffuse scleroderma,
  Systemic scleroderma]
icd10cm: M34.9
urgency: routine
department: rheumatology
implies: connective_tissue_disease
summary: >-
  A woman of 30 to 55 has Raynaud phenomenon and puffy fingers, followed by tight, shiny, thickened skin over the hands,
  arms, face and trunk, with fingertip ulcers, contractures and a small mouth. She has heartburn, dysphagia, dry cough
  and exertional dyspnea with basal crackles, and may develop abrupt hypertension with kidney failure. Antinuclear and
  anti-Scl-70 or RNA polymerase III antibodies are present.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.8
course: [months, years]
findings:
  raynaud_phenomenon: 0.92
  skin_thickening: 0.92
  sclerodactyly: 0.72
  puffy_fingers: 0.38
  digital_ulcers: 0.42
  microstomia: 0.3
  heartburn: 0.62
  dysphagia: 0.48
  exertional_dyspnoea: 0.48
  dry_cough: 0.25
  basal_crackles: 0.3
  joint_pain: 0.48
  fatigue: 0.5
  telangiectasia: 0.35
  abnormal_nailfold_capillaries: 0.55
  calcinosis_cutis: 0.15
  antinuclear_antibody: 0.93
  anti_scl70: 0.55
  restrictive_spirometry: 0.38
  reduced_gas_transfer: 0.5
  basal_fibrosis: 0.3
  severe_hypertension: 0.1
  raised_creatinine: 0.12
  anti_centromere: 0.1
  raised_pulmonary_pressure: 0.16
settled_by: ["Antinuclear, anti-Scl-70 and anticentromere antibodies", Nailfold capillaroscopy,
  Chest CT and lung function]
treatments: [medication, immunotherapy]
