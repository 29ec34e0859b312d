# Model-written; not reviewed by a clinician.
name: Multiple endocrine neoplasia type 1
synonyms: [MEN 1, MEN1, Wermer syndrome, Multiple endocrine neoplasia 1, Multiple endocrine neoplasia type I,
  MEN type 1]
icd10cm: E31.21
urgency: routine
department: endocrinology
summary: >-
  A young adult with similarly affected relatives has kidney stones and hypercalcemia from hyperparathyroidism, together
  with refractory peptic ulcers and diarrhea or fasting hypoglycemia from a pancreatic tumor, and galactorrhea,
  amenorrhea, headache or field loss from a pituitary adenoma. Parathyroid hormone, gastrin or insulin, and prolactin
  are raised. There is a germline menin mutation.
per_100k: 0.25
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.52
course: [months, years]
findings:
  hypercalcaemia: 0.9
  raised_pth: 0.8
  dx.nephrolithiasis: 0.4
  parathyroid_mass: 0.35
  epigastric_pain: 0.45
  refractory_ulcers: 0.32
  dx.peptic_ulcer: 0.3
  diarrhoea: 0.28
  raised_gastrin: 0.42
  hypoglycaemia: 0.18
  pancreatic_mass: 0.45
  pituitary_mass: 0.45
  raised_prolactin: 0.35
  galactorrhoea: 0.22
  headache: 0.28
  bitemporal_hemianopia: 0.18
  family_similar_illness: 0.42
  family_cancer: 0.3
  raised_calcitonin: 0.01
  raised_metanephrines: 0.01
  facial_angiofibromas: 0.3
settled_by: ["Calcium, parathyroid hormone, gastrin and prolactin", MEN1 gene testing]
treatments: [surgery, medication]
