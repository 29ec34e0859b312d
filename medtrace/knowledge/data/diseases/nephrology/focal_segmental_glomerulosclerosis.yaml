# Model-written; not reviewed by a clinician.
name: Focal segmental glomerulosclerosis
synonyms: [FSGS, Focal segmental sclerosis, Focal glomerulosclerosis, HIV-associated nephropathy,
  Collapsing glomerulopathy]
icd10cm: N04.1
urgency: urgent
department: nephrology
is_a: nephrotic_syndrome
summary: >-
  An adult, often of African ancestry, with HIV infection, heroin use, severe obesity or sickle cell disease has leg and
  eyelid edema, frothy urine and hypertension. There is nephrotic-range proteinuria, low albumin, high cholesterol, some
  microscopic hematuria and a raised creatinine, with normal complement and a poor response to steroids. Biopsy shows
  sclerosis and hyalinosis in parts of some glomeruli, with foot process effacement.
per_100k: 2
age: {newborn: 0, infant: 0.05, child: 0.3, teen: 0.55, young: 1, middle: 0.9, old: 0.55}
female_share: 0.38
course: [weeks, months]
findings:
  peripheral_oedema: 0.82
  eyelid_swelling: 0.42
  frothy_urine: 0.52
  weight_gain: 0.4
  heavy_proteinuria: 0.88
  low_albumin: 0.78
  hypercholesterolaemia: 0.68
  fatty_casts: 0.42
  hypertension: 0.55
  raised_creatinine: 0.52
  microscopic_haematuria: 0.38
  african_ancestry: 0.45
  hiv_infection: 0.28
  injection_drug_use: 0.18
  obesity: 0.3
  sickle_cell_disease: 0.07
  segmental_sclerosis: 0.88
  foot_process_effacement: 0.68
  low_complement: 0.02
  red_cell_casts: 0.02
settled_by: [Kidney biopsy]
treatments: [medication, immunotherapy]
