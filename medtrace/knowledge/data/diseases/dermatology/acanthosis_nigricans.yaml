# Model-written; not reviewed by a clinician.
name: Acanthosis nigricans
synonyms: [Benign acanthosis nigricans, Malignant acanthosis nigricans]
icd10cm: L83
urgency: routine
department: dermatology
term: acanthosis_nigricans
summary: >-
  An obese adolescent or adult with insulin resistance, diabetes or polycystic ovaries has symmetric, dark, thick,
  velvety plaques on the back of the neck, in the axillae and in the groin, often with skin tags. They do not wash off
  and rarely itch. Rapid, widespread onset in an older adult who is losing weight accompanies gastrointestinal
  adenocarcinoma.
per_100k: 60
age: {newborn: 0, infant: 0, child: 0.3, teen: 1, young: 0.9, middle: 0.7, old: 0.3}
female_share: 0.58
course: [months, years]
findings:
  acanthosis_nigricans: 0.95
  intertriginous_rash: 0.5
  obesity: 0.8
  skin_tags: 0.4
  diabetes: 0.35
  hyperglycaemia: 0.35
  raised_insulin: 0.45
  skin_plaques: 0.4
  skin_thickening: 0.3
  irregular_periods: 0.15
  weight_loss: 0.05
  itching: 0.1
settled_by: [Clinical diagnosis, Glucose and HbA1c]
treatments: [lifestyle]
