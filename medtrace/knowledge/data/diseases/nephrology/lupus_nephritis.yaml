# Model-written; not reviewed by a clinician.
name: Lupus nephritis
synonyms: [Diffuse proliferative glomerulonephritis, Lupus glomerulonephritis, Diffuse proliferative lupus nephritis]
icd10cm: M32.14
urgency: urgent
department: nephrology
is_a: systemic_lupus_erythematosus
summary: >-
  A young woman with lupus, malar rash, joint pain or mouth ulcers develops leg and eyelid edema, frothy or dark urine
  and hypertension. There is proteinuria, hematuria with red cell casts and a rising creatinine. Antinuclear and
  anti-double-stranded DNA antibodies are high and C3 and C4 low. Biopsy shows diffuse proliferation with wire-loop
  capillaries, subendothelial deposits and full-house immunofluorescence.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.6, young: 1, middle: 0.4, old: 0.08}
female_share: 0.86
course: [weeks, months]
findings:
  proteinuria: 0.98
  heavy_proteinuria: 0.48
  haematuria: 0.8
  red_cell_casts: 0.58
  raised_creatinine: 0.58
  peripheral_oedema: 0.68
  raised_blood_pressure: 0.55
  frothy_urine: 0.32
  dx.systemic_lupus_erythematosus: 0.58
  malar_rash: 0.45
  joint_pain: 0.62
  fatigue: 0.62
  oral_ulcers: 0.2
  antinuclear_antibody: 0.97
  anti_dsdna: 0.85
  low_c3: 0.82
  low_c4: 0.72
  wire_loops: 0.55
  subendothelial_deposits: 0.48
  granular_immunofluorescence: 0.45
  low_haemoglobin: 0.58
  low_albumin: 0.52
  microscopic_haematuria: 0.75
settled_by: [Kidney biopsy, Anti-dsDNA and complement]
treatments: [immunotherapy, medication]
