# Model-written; not reviewed by a clinician.
name: Thyroid cancer
synonyms: [Thyroid carcinoma]
icd10cm: C73
urgency: routine
department: endocrinology
term: known_thyroid_cancer
summary: >-
  A firm, painless thyroid nodule is growing, sometimes with neck nodes or hoarseness. Thyroid function is normal,
  ultrasound is suspicious and aspiration shows malignant cells.
per_100k: 2
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.73
course: [months, years]
findings:
  thyroid_nodule: 0.9
  malignant_cells: 0.5
  lymphadenopathy: 0.28
  hoarseness: 0.12
  dysphagia: 0.12
  neck_irradiation: 0.08
  thyroid_surgery: 0.25
  low_tsh: 0.04
settled_by: [Thyroid ultrasound, Fine-needle aspiration]
treatments: [surgery, radiotherapy]
