# Model-written; not reviewed by a clinician.
name: Chronic kidney disease
synonyms: [Chronic renal failure, Chronic renal insufficiency, Chronic kidney failure, CKD, End-stage renal disease,
  End-stage kidney disease, ESRD, Chronic renal disease]
icd10cm: N18.9
urgency: routine
department: nephrology
term: chronic_kidney_disease
summary: >-
  An older adult with long-standing diabetes or hypertension has months of fatigue, poor appetite, itching, nocturia and
  ankle swelling. Blood pressure is high and the skin pale. Creatinine and urea have been elevated for over three
  months, with proteinuria, normocytic anemia, hyperkalemia, metabolic acidosis, high phosphate, low calcium and raised
  parathyroid hormone. Ultrasound shows small echogenic kidneys, and the sediment may contain broad waxy casts.
per_100k: 250
age: {newborn: 0.005, infant: 0.005, child: 0.01, teen: 0.015, young: 0.06, middle: 0.35, old: 1}
female_share: 0.5
course: [months, years]
findings:
  raised_creatinine: 0.98
  raised_urea: 0.9
  hypertension: 0.82
  diabetes: 0.48
  fatigue: 0.58
  peripheral_oedema: 0.42
  nocturia: 0.3
  itching: 0.25
  appetite_loss: 0.28
  nausea: 0.22
  proteinuria: 0.68
  low_haemoglobin: 0.58
  normocytic_anaemia: 0.45
  hyperkalaemia: 0.32
  hyperphosphataemia: 0.42
  hypocalcaemia: 0.32
  raised_pth: 0.48
  metabolic_acidosis: 0.35
  small_kidneys: 0.52
  echogenic_kidneys: 0.48
  waxy_casts: 0.17
  fever: 0.02
  uraemic_signs: 0.08
  resistant_hypertension: 0.22
settled_by: [eGFR and urine albumin over three months, Renal ultrasound]
treatments: [medication, lifestyle, interventional]
