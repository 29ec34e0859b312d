# Model-written; not reviewed by a clinician.
name: Minimal change disease
synonyms: [Minimal change nephrotic syndrome, Lipoid nephrosis, Nil disease, Minimal change nephropathy,
  Minimal change glomerulopathy, Steroid-sensitive nephrotic syndrome]
icd10cm: N04.0
urgency: urgent
department: nephrology
is_a: nephrotic_syndrome
summary: >-
  A child of two to eight years, often after a cold, immunization or insect sting, develops puffy eyes, leg and scrotal
  swelling, weight gain and frothy urine over days. Blood pressure, creatinine and complement are normal. There is heavy
  selective albuminuria without hematuria, low albumin and high cholesterol. Glomeruli look normal on light microscopy
  with negative immunofluorescence; electron microscopy shows diffuse foot process effacement.
per_100k: 3
age: {newborn: 0, infant: 0.2, child: 1, teen: 0.25, young: 0.1, middle: 0.08, old: 0.1}
female_share: 0.38
course: [days, weeks]
findings:
  eyelid_swelling: 0.82
  peripheral_oedema: 0.88
  facial_swelling: 0.52
  weight_gain: 0.52
  frothy_urine: 0.48
  heavy_proteinuria: 0.97
  low_albumin: 0.96
  hypercholesterolaemia: 0.85
  fatty_casts: 0.48
  ascites: 0.28
  scrotal_swelling: 0.14
  recent_viral_illness: 0.42
  atopy: 0.2
  foot_process_effacement: 0.75
  normal_glomeruli: 0.68
  nsaid: 0.06
  dx.hodgkin_lymphoma: 0.03
  haematuria: 0.1
  raised_blood_pressure: 0.08
  raised_creatinine: 0.1
  low_complement: 0.01
  red_cell_casts: 0.005
settled_by: [Urine protein and serum albumin, Response to steroids or kidney biopsy]
treatments: [medication]
