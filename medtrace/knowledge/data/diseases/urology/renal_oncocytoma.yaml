# Model-written; not reviewed by a clinician.
name: Renal oncocytoma
synonyms: [Oncocytoma of the kidney]
icd10cm: D30.00
urgency: routine
department: urology
summary: >-
  An older adult has a solid kidney mass found by chance, occasionally with painless hematuria or flank pain, and no
  weight loss. CT shows a well-circumscribed, homogeneously enhancing cortical mass with a central stellate scar and no
  invasion. The tumor is mahogany brown, made of nests of large eosinophilic cells packed with mitochondria, without
  perinuclear clearing.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.05, middle: 0.5, old: 1}
female_share: 0.35
course: [months, years]
findings:
  renal_mass: 0.98
  oncocytes: 0.9
  central_scar: 0.45
  haematuria: 0.2
  flank_pain: 0.2
  flank_mass: 0.08
  weight_loss: 0.03
  clear_cell_histology: 0.02
  renal_vein_thrombus: 0.01
  fever: 0.01
settled_by: [Contrast CT, Biopsy or resection]
treatments: [surgery, observation]
