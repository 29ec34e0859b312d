# Model-written; not reviewed by a clinician.
name: Membranous nephropathy
synonyms: [Membranous glomerulonephritis, Membranous glomerulopathy, Membranous glomerulonephropathy,
  Diffuse membranous glomerulopathy]
icd10cm: N04.20
urgency: urgent
department: nephrology
is_a: nephrotic_syndrome
summary: >-
  A middle-aged adult, sometimes with hepatitis B, lupus, a solid tumor or NSAID use, has gradually increasing leg
  edema, weight gain and frothy urine, and may present with renal vein thrombosis. There is heavy proteinuria, low
  albumin and high cholesterol with near-normal creatinine. Anti-PLA2R antibody is positive. Biopsy shows diffusely
  thickened capillary walls, granular IgG and C3, and subepithelial deposits with a spike and dome pattern.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.08, young: 0.45, middle: 1, old: 0.95}
female_share: 0.35
course: [weeks, months]
findings:
  peripheral_oedema: 0.9
  eyelid_swelling: 0.38
  frothy_urine: 0.55
  weight_gain: 0.48
  heavy_proteinuria: 0.93
  low_albumin: 0.88
  hypercholesterolaemia: 0.78
  fatty_casts: 0.48
  anti_pla2r: 0.65
  gbm_thickening: 0.82
  spike_and_dome: 0.62
  subepithelial_deposits: 0.78
  granular_immunofluorescence: 0.68
  hbsag: 0.12
  cancer: 0.12
  nsaid: 0.12
  renal_vein_thrombus: 0.12
  hypertension: 0.35
  microscopic_haematuria: 0.28
  red_cell_casts: 0.01
  low_complement: 0.06
settled_by: [Anti-PLA2R antibody, Kidney biopsy]
treatments: [medication, immunotherapy]
