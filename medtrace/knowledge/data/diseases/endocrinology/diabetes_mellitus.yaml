# Model-written; not reviewed by a clinician.
name: Diabetes mellitus
synonyms: [Diabetes]
icd10cm: E11.9
urgency: routine
department: endocrinology
term: diabetes
summary: >-
  The patient comes for review of diabetes, or with thirst, frequent urination and fatigue. Glucose and hemoglobin A1c
  are high. Home readings, medicines, feet and eyes are checked.
per_100k: 250
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.48
course: [months, years]
findings:
  diabetes: 0.85
  hyperglycaemia: 0.75
  raised_hba1c: 0.7
  antidiabetic_drug: 0.6
  insulin_therapy: 0.35
  polyuria: 0.28
  polydipsia: 0.28
  fatigue: 0.28
  obesity: 0.45
  hypertension: 0.5
  blurred_vision: 0.12
settled_by: [HbA1c, Fasting glucose]
treatments: [lifestyle, medication]
