# Model-written; not reviewed by a clinician.
name: Renal papillary necrosis
synonyms: [Papillary necrosis, Necrotizing papillitis]
icd10cm: N17.2
urgency: urgent
department: nephrology
summary: >-
  A patient with sickle cell trait or disease, diabetes, pyelonephritis or years of heavy analgesic use has sudden gross
  hematuria and colicky flank pain, and may pass fragments of tissue. Urinalysis shows normal-shaped red cells, white
  cells and mild proteinuria without casts. Creatinine may be raised. CT urography shows sloughed papillae with clubbed
  calyces and ring shadows, and no stone.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.3, young: 0.8, middle: 1, old: 0.8}
female_share: 0.55
course: [hours, days]
findings:
  gross_haematuria: 0.85
  flank_pain: 0.68
  colicky_pain: 0.28
  sloughed_papillae: 0.7
  nsaid: 0.48
  sickle_cell_disease: 0.25
  dx.sickle_cell_trait: 0.22
  family_sickle_cell: 0.14
  african_ancestry: 0.32
  diabetes: 0.32
  cva_tenderness: 0.42
  proteinuria: 0.45
  pyuria: 0.42
  raised_creatinine: 0.42
  fever: 0.2
  red_cell_casts: 0.01
  urinary_stone: 0.04
settled_by: [CT urogram, Urine microscopy]
treatments: [supportive]
