# Model-written; not reviewed by a clinician.
name: Hypoparathyroidism
synonyms: [Postsurgical hypoparathyroidism, Primary hypoparathyroidism, Iatrogenic hypoparathyroidism]
icd10cm: E20.9
urgency: urgent
department: endocrinology
summary: >-
  Days after thyroid or parathyroid surgery, or with autoimmune disease, a patient has tingling around the mouth and in
  the fingers, muscle cramps, hand spasms and sometimes a seizure. Tapping the cheek causes twitching and an inflated
  cuff causes carpal spasm. Calcium is low, phosphate high and parathyroid hormone low, with normal kidney function and
  a prolonged QT interval.
per_100k: 3
age: {newborn: 0.1, infant: 0.1, child: 0.15, teen: 0.2, young: 0.7, middle: 1, old: 0.7}
female_share: 0.74
course: [days, weeks]
findings:
  hypocalcaemia: 0.97
  low_pth: 0.88
  hyperphosphataemia: 0.72
  thyroid_surgery: 0.7
  recent_surgery: 0.48
  paraesthesia: 0.8
  muscle_cramps: 0.65
  chvostek_sign: 0.62
  trousseau_sign: 0.68
  hyperreflexia: 0.25
  seizure: 0.14
  anxiety: 0.2
  prolonged_qt: 0.38
  brain_calcification: 0.08
  raised_pth: 0.01
  raised_creatinine: 0.03
  perioral_tingling: 0.55
settled_by: ["Calcium, phosphate, magnesium and parathyroid hormone"]
treatments: [medication]
