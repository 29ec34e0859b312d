# Model-written; not reviewed by a clinician.
name: Haemorrhagic cystitis
synonyms: [Hemorrhagic cystitis, Cyclophosphamide-induced cystitis, Radiation cystitis, Adenovirus cystitis]
icd10cm: N30.91
urgency: urgent
department: urology
summary: >-
  A patient given cyclophosphamide or ifosfamide, pelvic radiation or a stem cell transplant, or a boy with adenovirus
  infection, has gross hematuria with clots, dysuria, frequency and suprapubic pain. There is no fever or flank
  tenderness. Urinalysis shows many normal-shaped red cells without casts or nitrites, and bacterial culture is
  negative. Cystoscopy shows diffusely inflamed, bleeding bladder mucosa.
per_100k: 4
age: {newborn: 0, infant: 0.03, child: 0.4, teen: 0.4, young: 0.5, middle: 0.9, old: 1}
female_share: 0.45
course: [days]
findings:
  gross_haematuria: 0.95
  dysuria: 0.65
  urinary_frequency: 0.58
  urinary_urgency: 0.48
  suprapubic_pain: 0.52
  cyclophosphamide: 0.52
  chemotherapy: 0.58
  cancer: 0.62
  pelvic_irradiation: 0.22
  stem_cell_transplant: 0.14
  adenovirus_test: 0.1
  thick_bladder_wall: 0.38
  low_haemoglobin: 0.35
  urinary_retention: 0.12
  positive_urine_culture: 0.05
  urine_nitrites: 0.03
  red_cell_casts: 0.01
settled_by: [Urinalysis and culture, Cystoscopy]
treatments: [supportive, interventional]
