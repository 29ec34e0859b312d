# Model-written; not reviewed by a clinician.
name: Hyperosmolar hyperglycaemic state
synonyms: [Hyperosmolar hyperglycemic state, HHS, Hyperosmolar nonketotic coma,
  Hyperosmolar hyperglycemic nonketotic syndrome, HONK, Hyperosmolar hyperglycemic syndrome]
icd10cm: E11.00
urgency: emergency
department: endocrinology
summary: >-
  An elderly patient with type 2 diabetes, often in a nursing home or with an infection, has days of polyuria and thirst
  followed by weakness, confusion, seizures or coma. There is profound dehydration with tachycardia and hypotension.
  Glucose exceeds 600 mg/dL and osmolality 320, with prerenal azotemia, but pH and bicarbonate are near normal and
  ketones are minimal.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.08, middle: 0.45, old: 1}
female_share: 0.5
course: [days, weeks]
findings:
  extreme_hyperglycaemia: 0.94
  raised_serum_osmolality: 0.82
  confusion: 0.85
  reduced_consciousness: 0.48
  dehydration: 0.9
  polyuria: 0.62
  polydipsia: 0.55
  diabetes: 0.8
  tachycardia: 0.75
  hypotension: 0.42
  fatigue: 0.55
  raised_creatinine: 0.68
  raised_urea: 0.68
  hyponatraemia: 0.38
  hypernatraemia: 0.22
  glycosuria: 0.5
  seizure: 0.1
  fever: 0.25
  care_home_resident: 0.2
  missed_medication: 0.22
  ketosis: 0.08
  kussmaul_breathing: 0.02
  fruity_breath: 0.01
  severe_metabolic_acidosis: 0.02
settled_by: [Glucose and serum osmolality, Ketones and blood gas]
treatments: [supportive, medication]
