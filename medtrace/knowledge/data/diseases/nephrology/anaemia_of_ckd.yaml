# Model-written; not reviewed by a clinician.
name: Anaemia of chronic kidney disease
synonyms: [Anemia of chronic kidney disease, Renal anemia, Anemia of renal failure, Anemia of renal disease,
  Erythropoietin deficiency, Anemia of CKD, Anemia due to kidney disease]
icd10cm: D63.1
urgency: routine
department: nephrology
is_a: anaemia
summary: >-
  An older adult with diabetes or hypertension and advanced chronic kidney disease, often on dialysis, has months of
  fatigue, reduced exercise tolerance and pallor. Hemoglobin is low with a normal MCV and a low reticulocyte count.
  Creatinine and urea nitrogen are high, iron stores are adequate and erythropoietin is inappropriately low. The smear
  may show burr cells.
per_100k: 90
age: {newborn: 0, infant: 0.01, child: 0.02, teen: 0.03, young: 0.15, middle: 0.6, old: 1}
female_share: 0.5
course: [months]
findings:
  low_haemoglobin: 0.99
  normocytic_anaemia: 0.88
  chronic_kidney_disease: 0.88
  raised_creatinine: 0.97
  raised_urea: 0.88
  low_erythropoietin: 0.7
  low_reticulocytes: 0.6
  fatigue: 0.85
  pallor: 0.6
  exertional_dyspnoea: 0.4
  diabetes: 0.5
  hypertension: 0.75
  on_dialysis: 0.25
  echinocytes: 0.12
  peripheral_oedema: 0.25
  microcytosis: 0.06
  low_ferritin: 0.04
settled_by: [Creatinine, Reticulocyte count and iron studies]
treatments: [medication]
