# Model-written; not reviewed by a clinician.
name: Secondary hyperparathyroidism
synonyms: [Renal hyperparathyroidism]
icd10cm: N25.81
urgency: routine
department: nephrology
implies: known_hyperparathyroidism
summary: >-
  A patient with advanced chronic kidney disease or on dialysis, or with longstanding vitamin D deficiency, has diffuse
  bone pain, muscle weakness and itching. Parathyroid hormone and alkaline phosphatase are high with low or normal
  calcium; phosphate is high in kidney failure and calcitriol is low. Radiographs show subperiosteal resorption and
  vascular calcification, and all four glands are hyperplastic.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.48
course: [months, years]
findings:
  raised_pth: 0.97
  chronic_kidney_disease: 0.85
  on_dialysis: 0.42
  hypocalcaemia: 0.72
  hyperphosphataemia: 0.72
  raised_creatinine: 0.8
  raised_alp: 0.52
  low_vitamin_d: 0.52
  bone_pain: 0.52
  itching: 0.22
  muscle_weakness: 0.25
  fatigue: 0.38
  subperiosteal_resorption: 0.28
  diabetes: 0.38
  hypercalcaemia: 0.01
settled_by: ["Parathyroid hormone, calcium, phosphate and vitamin D"]
treatments: [medication, lifestyle]
