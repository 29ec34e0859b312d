# Model-written; not reviewed by a clinician.
name: Tertiary hyperparathyroidism
icd10cm: E21.2
urgency: routine
department: endocrinology
implies: known_hyperparathyroidism
summary: >-
  After many years of dialysis, or following a kidney transplant, a patient develops bone pain, itching, fatigue,
  constipation and stones. Calcium is now high together with a very high parathyroid hormone and raised alkaline
  phosphatase, despite stopping calcium and vitamin D. Imaging shows enlargement of all four parathyroid glands with
  soft tissue and vascular calcification.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.5
course: [months, years]
findings:
  hypercalcaemia: 0.96
  raised_pth: 0.98
  chronic_kidney_disease: 0.92
  on_dialysis: 0.58
  kidney_transplant: 0.42
  hyperphosphataemia: 0.48
  raised_creatinine: 0.62
  raised_alp: 0.55
  bone_pain: 0.52
  itching: 0.25
  fatigue: 0.42
  constipation: 0.25
  parathyroid_mass: 0.42
  subperiosteal_resorption: 0.25
  hypocalcaemia: 0.01
settled_by: [Calcium and parathyroid hormone]
treatments: [surgery, medication]
