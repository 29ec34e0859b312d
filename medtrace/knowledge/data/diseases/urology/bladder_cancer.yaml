# Model-written; not reviewed by a clinician.
name: Bladder cancer
synonyms: [Urothelial carcinoma of the bladder, Transitional cell carcinoma of the bladder, Bladder carcinoma,
  Transitional cell bladder carcinoma, Squamous cell carcinoma of the bladder, Bladder tumour, Urothelial cancer of the
  bladder]
icd10cm: C67.9
urgency: urgent
department: urology
summary: >-
  An older man who smokes, or who worked with aniline dyes or rubber, has intermittent painless gross hematuria
  throughout the stream, sometimes with clots, frequency or urgency. Examination is normal. Urinalysis shows
  normal-shaped red cells without casts, and culture is negative. Cytology shows malignant urothelial cells, and
  cystoscopy shows a papillary or sessile mass arising from the bladder wall.
per_100k: 22
age: {newborn: 0, infant: 0, child: 0, teen: 0.002, young: 0.02, middle: 0.3, old: 1}
female_share: 0.25
course: [weeks, months]
findings:
  haematuria: 0.95
  gross_haematuria: 0.85
  painless_haematuria: 0.65
  smoking: 0.75
  dye_or_rubber_work: 0.2
  urinary_frequency: 0.25
  urinary_urgency: 0.2
  dysuria: 0.17
  weight_loss: 0.17
  bladder_mass: 0.92
  urothelial_malignant_cells: 0.58
  hydronephrosis: 0.13
  low_haemoglobin: 0.22
  cyclophosphamide: 0.03
  red_cell_casts: 0.005
  dysmorphic_red_cells: 0.01
  fever: 0.02
  flank_pain: 0.08
  pelvic_pain: 0.08
  microscopic_haematuria: 0.7
settled_by: [Cystoscopy with biopsy, CT urogram, Urine cytology]
treatments: [surgery, immunotherapy, chemotherapy]
