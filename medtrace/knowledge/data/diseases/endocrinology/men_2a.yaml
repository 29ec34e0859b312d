# Model-written; not reviewed by a clinician.
name: Multiple endocrine neoplasia type 2A
synonyms: [MEN 2A, MEN2A, Sipple syndrome, Multiple endocrine neoplasia 2A, Multiple endocrine neoplasia type IIA,
  MEN type 2A]
icd10cm: E31.22
urgency: urgent
department: endocrinology
summary: >-
  A young adult whose relatives had thyroid cancer or adrenal tumors has a firm thyroid nodule, spells of headache,
  sweating and palpitations with hypertension, and kidney stones or constipation. Body build and mouth are normal.
  Calcitonin, metanephrines, calcium and parathyroid hormone are raised. Imaging shows adrenal masses, and there is a
  germline RET mutation.
per_100k: 0.12
age: {newborn: 0, infant: 0.005, child: 0.08, teen: 0.5, young: 1, middle: 0.5, old: 0.2}
female_share: 0.5
course: [months, years]
findings:
  thyroid_nodule: 0.75
  raised_calcitonin: 0.82
  dx.medullary_thyroid_cancer: 0.3
  family_thyroid_cancer: 0.52
  raised_metanephrines: 0.58
  adrenal_mass: 0.48
  raised_blood_pressure: 0.58
  headache: 0.45
  palpitations: 0.45
  sweating: 0.42
  episodic_symptoms: 0.38
  hypercalcaemia: 0.55
  raised_pth: 0.5
  dx.nephrolithiasis: 0.2
  ret_mutation: 0.58
  thyroid_amyloid: 0.25
  mucosal_neuromas: 0.01
  marfanoid_habitus: 0.01
  pituitary_mass: 0.01
settled_by: [RET gene testing, "Calcitonin, metanephrines and calcium"]
treatments: [surgery]
