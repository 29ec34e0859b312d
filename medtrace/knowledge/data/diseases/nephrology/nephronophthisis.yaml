# Model-written; not reviewed by a clinician.
name: Nephronophthisis
synonyms: [Juvenile nephronophthisis]
icd10cm: Q61.5
urgency: routine
department: nephrology
summary: >-
  A child or young adult with affected relatives has polyuria, thirst, bedwetting, poor growth and pallor, and
  progresses to kidney failure. Blood pressure is normal early. The urine is dilute with a bland sediment and little
  protein; some have gout or retinitis pigmentosa. Ultrasound shows small or normal-sized echogenic kidneys with
  corticomedullary cysts, and biopsy shows tubulointerstitial fibrosis.
per_100k: 0.1
age: {newborn: 0.02, infant: 0.15, child: 0.9, teen: 1, young: 0.4, middle: 0.15, old: 0.02}
female_share: 0.48
course: [months, years]
findings:
  polyuria: 0.82
  polydipsia: 0.78
  bedwetting: 0.35
  short_stature: 0.42
  low_haemoglobin: 0.72
  fatigue: 0.52
  raised_creatinine: 0.92
  dilute_urine: 0.78
  medullary_cysts: 0.58
  small_kidneys: 0.52
  echogenic_kidneys: 0.68
  tubulointerstitial_fibrosis: 0.52
  family_kidney_disease: 0.52
  hyperuricaemia: 0.25
  night_blindness: 0.1
  haematuria: 0.04
  hyperglycaemia: 0.01
settled_by: [Renal ultrasound, Genetic testing]
treatments: [supportive, interventional]
