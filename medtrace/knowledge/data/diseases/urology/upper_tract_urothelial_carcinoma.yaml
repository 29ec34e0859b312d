# Model-written; not reviewed by a clinician.
name: Upper tract urothelial carcinoma
synonyms: [Transitional cell carcinoma of the renal pelvis, Urothelial carcinoma of the renal pelvis, Ureteral cancer,
  Renal pelvis cancer]
icd10cm: C65.9
urgency: urgent
department: urology
summary: >-
  An older smoker, or a patient with Lynch syndrome or past phenacetin use, has painless gross hematuria with stringy
  clots and dull or colicky flank pain. CT urography shows an irregular soft-tissue filling defect in the renal pelvis
  or ureter with hydronephrosis above it. The bladder is clear at cystoscopy, and cytology or ureteroscopic biopsy shows
  papillary urothelial carcinoma.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.3, old: 1}
female_share: 0.33
course: [weeks, months]
findings:
  haematuria: 0.88
  gross_haematuria: 0.75
  painless_haematuria: 0.48
  flank_pain: 0.35
  smoking: 0.7
  dye_or_rubber_work: 0.13
  upper_tract_filling_defect: 0.9
  hydronephrosis: 0.52
  urothelial_malignant_cells: 0.58
  weight_loss: 0.2
  renal_mass: 0.25
  urinary_stone: 0.04
  red_cell_casts: 0.005
settled_by: [CT urogram, Ureteroscopy with biopsy]
treatments: [surgery, chemotherapy]
