# Model-written; not reviewed by a clinician.
name: Hypocalcaemia
synonyms: [Hypocalcemia, Hypocalcemic tetany, Neonatal hypocalcemia]
icd10cm: E83.51
urgency: urgent
department: endocrinology
term: hypocalcaemia
summary: >-
  After thyroid surgery or massive transfusion, or with kidney disease, pancreatitis or low vitamin D or magnesium, a
  patient has tingling around the mouth and in the fingers, muscle cramps and carpopedal spasm, sometimes stridor or
  seizures. Tapping the cheek makes the face twitch and an inflated cuff provokes carpal spasm. Reflexes are brisk,
  calcium is low and the QT interval is prolonged.
per_100k: 12
age: {newborn: 1, infant: 0.3, child: 0.12, teen: 0.2, young: 0.5, middle: 0.7, old: 0.7}
female_share: 0.62
course: [hours, days, weeks]
findings:
  hypocalcaemia: 0.95
  perioral_tingling: 0.55
  paraesthesia: 0.7
  muscle_cramps: 0.65
  tetany: 0.45
  chvostek_sign: 0.5
  trousseau_sign: 0.55
  hyperreflexia: 0.3
  seizure: 0.15
  prolonged_qt: 0.4
  thyroid_surgery: 0.25
  chronic_kidney_disease: 0.15
  blood_transfusion: 0.08
  hypomagnesaemia: 0.2
  low_vitamin_d: 0.2
  hyperphosphataemia: 0.3
  anxiety: 0.2
  stridor: 0.04
  jitteriness: 0.06
  hyporeflexia: 0.02
  numbness: 0.42
settled_by: [Corrected or ionised calcium, "Magnesium, PTH and vitamin D", ECG]
treatments: [medication]
