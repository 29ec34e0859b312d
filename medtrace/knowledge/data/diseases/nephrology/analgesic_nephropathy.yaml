# Model-written; not reviewed by a clinician.
name: Analgesic nephropathy
synonyms: [NSAID nephropathy]
icd10cm: N14.0
urgency: routine
department: nephrology
summary: >-
  A middle-aged woman who has taken NSAIDs or combination analgesics daily for years for headache, back pain or
  arthritis is found to have a slowly rising creatinine, with fatigue, nocturia and hypertension. There is anemia,
  sterile pyuria, mild proteinuria and sometimes hematuria. CT shows small kidneys with bumpy contours and papillary
  calcification. Biopsy shows interstitial fibrosis and tubular atrophy.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.12, middle: 0.9, old: 1}
female_share: 0.72
course: [months, years]
findings:
  nsaid: 0.9
  aspirin: 0.35
  paracetamol: 0.35
  analgesic_overuse: 0.42
  raised_creatinine: 0.93
  back_pain: 0.38
  headache: 0.3
  sterile_pyuria: 0.48
  pyuria: 0.55
  white_cell_casts: 0.22
  proteinuria: 0.58
  haematuria: 0.35
  low_haemoglobin: 0.52
  hypertension: 0.52
  nocturia: 0.35
  small_kidneys: 0.58
  sloughed_papillae: 0.38
  tubulointerstitial_fibrosis: 0.42
  red_cell_casts: 0.01
  fever: 0.02
settled_by: [Noncontrast CT of the kidneys, Urinalysis]
treatments: [lifestyle, supportive]
