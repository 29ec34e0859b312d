# Model-written; not reviewed by a clinician.
name: Autosomal dominant polycystic kidney disease
synonyms: [ADPKD, Adult polycystic kidney disease]
icd10cm: Q61.2
urgency: routine
department: nephrology
summary: >-
  An adult of thirty to fifty has hypertension, dull flank pain, episodes of gross hematuria, stones or urinary
  infections. A parent had kidney failure or died of a brain aneurysm. Both kidneys are palpable as large irregular
  masses, and there may be hepatomegaly or a midsystolic click. Creatinine rises over years. Ultrasound shows enlarged
  kidneys with numerous cysts of varying size, often with liver cysts.
per_100k: 5
age: {newborn: 0.005, infant: 0.01, child: 0.03, teen: 0.12, young: 0.9, middle: 1, old: 0.3}
female_share: 0.5
course: [months, years]
findings:
  multiple_renal_cysts: 0.96
  enlarged_kidneys: 0.75
  hypertension: 0.72
  raised_blood_pressure: 0.68
  flank_pain: 0.58
  haematuria: 0.52
  gross_haematuria: 0.35
  flank_mass: 0.48
  abdominal_mass: 0.3
  family_kidney_disease: 0.72
  family_stroke: 0.17
  liver_cyst: 0.52
  raised_creatinine: 0.52
  proteinuria: 0.35
  recurrent_uti: 0.2
  urinary_stone: 0.17
  cerebral_aneurysm_seen: 0.08
  systolic_click: 0.12
  red_cell_casts: 0.01
  back_pain: 0.35
settled_by: [Renal ultrasound]
treatments: [medication, interventional]
