# Model-written; not reviewed by a clinician.
name: Prediabetes
synonyms: [Impaired fasting glucose, Impaired glucose tolerance]
icd10cm: R73.03
urgency: routine
department: general_practice
summary: >-
  An overweight adult without symptoms has a fasting glucose of 100 to 125 mg/dL or a hemoglobin A1c of 5.7 to 6.4% on
  screening.
per_100k: 400
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.5
course: [months, years]
findings:
  obesity: 0.6
  feels_well: 0.5
  family_diabetes: 0.45
  hyperglycaemia: 0.3
  hypertension: 0.42
  hyperlipidaemia: 0.42
  sedentary_lifestyle: 0.4
  polyuria: 0.02
  weight_loss: 0.01
settled_by: [HbA1c, Fasting glucose]
treatments: [lifestyle]
