# Model-written; not reviewed by a clinician.
name: Renal cell carcinoma
synonyms: [Kidney cancer, Renal cancer, Clear cell renal cell carcinoma, Hypernephroma, Renal adenocarcinoma, RCC,
  Clear cell carcinoma of the kidney, Papillary renal cell carcinoma, Chromophobe renal cell carcinoma]
icd10cm: C64.9
urgency: urgent
department: urology
summary: >-
  An older male smoker with obesity or hypertension has hematuria, dull flank pain, weight loss or intermittent fever,
  or a mass found by chance. There may be a palpable flank mass or a left varicocele that does not empty when supine.
  Labs may show polycythemia, anemia or hypercalcemia. CT shows a heterogeneous enhancing renal mass invading the renal
  vein; histology shows polygonal clear cells rich in lipid and glycogen.
per_100k: 16
age: {newborn: 0, infant: 0, child: 0.003, teen: 0.01, young: 0.08, middle: 0.6, old: 1}
female_share: 0.35
course: [weeks, months]
findings:
  renal_mass: 0.96
  haematuria: 0.6
  gross_haematuria: 0.42
  painless_haematuria: 0.28
  flank_pain: 0.42
  flank_mass: 0.28
  weight_loss: 0.38
  fever: 0.18
  fatigue: 0.38
  night_sweats: 0.12
  smoking: 0.55
  hypertension: 0.52
  obesity: 0.32
  raised_haemoglobin: 0.14
  raised_erythropoietin: 0.12
  low_haemoglobin: 0.3
  hypercalcaemia: 0.15
  bag_of_worms: 0.08
  renal_vein_thrombus: 0.14
  clear_cell_histology: 0.65
  multiple_lung_nodules: 0.13
  red_cell_casts: 0.005
  abdominal_mass: 0.14
settled_by: [Contrast CT of the kidneys]
treatments: [surgery, immunotherapy]
