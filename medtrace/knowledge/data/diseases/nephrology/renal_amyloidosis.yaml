# Model-written; not reviewed by a clinician.
name: Renal amyloidosis
synonyms: [Amyloid nephropathy, Amyloid kidney]
icd10cm: E85.4
urgency: urgent
department: nephrology
is_a: systemic_amyloidosis
summary: >-
  An older adult with myeloma, or with long-standing rheumatoid arthritis, bronchiectasis or other chronic inflammation,
  has progressive edema, frothy urine and fatigue. There may be an enlarged tongue, hepatomegaly and postural
  hypotension. Labs show nephrotic-range proteinuria, low albumin and rising creatinine, with normal-sized or large
  kidneys. Biopsy shows amorphous mesangial deposits that stain with Congo red and show apple-green birefringence.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.02, young: 0.12, middle: 0.65, old: 1}
female_share: 0.42
course: [months]
findings:
  peripheral_oedema: 0.85
  heavy_proteinuria: 0.85
  low_albumin: 0.82
  frothy_urine: 0.42
  raised_creatinine: 0.58
  fatigue: 0.62
  weight_loss: 0.28
  hypercholesterolaemia: 0.52
  congo_red: 0.88
  paraprotein: 0.48
  dx.rheumatoid_arthritis: 0.25
  plasma_cell_disorder: 0.25
  macroglossia: 0.14
  hepatomegaly: 0.28
  postural_drop: 0.2
  enlarged_kidneys: 0.32
  mesangial_expansion: 0.35
  red_cell_casts: 0.01
settled_by: [Kidney or fat pad biopsy with Congo red, Serum free light chains]
treatments: [chemotherapy, medication]
