# Model-written; not reviewed by a clinician.
name: Medullary thyroid carcinoma
synonyms: [Medullary thyroid cancer, Medullary carcinoma of the thyroid, Familial medullary thyroid cancer]
icd10cm: C73
urgency: urgent
department: endocrinology
is_a: thyroid_cancer
summary: >-
  An adult, sometimes with relatives who had thyroid cancer or pheochromocytoma, has a firm thyroid nodule with enlarged
  cervical nodes, and may have diarrhea and flushing. TSH is normal, while calcitonin and CEA are raised. Histology
  shows nests of polygonal or spindle cells in an amyloid stroma that stains with Congo red. A RET mutation may be
  found.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.2, young: 0.7, middle: 1, old: 0.7}
female_share: 0.56
course: [months]
findings:
  thyroid_nodule: 0.94
  neck_mass: 0.55
  cervical_lymphadenopathy: 0.45
  diarrhoea: 0.28
  flushing: 0.2
  hoarseness: 0.14
  dysphagia: 0.14
  family_thyroid_cancer: 0.25
  raised_calcitonin: 0.88
  raised_cea: 0.42
  thyroid_amyloid: 0.7
  neuroendocrine_histology: 0.25
  ret_mutation: 0.32
  suspicious_thyroid_ultrasound: 0.42
  orphan_annie_nuclei: 0.01
  episodic_flushing: 0.08
settled_by: [Fine-needle aspiration, Calcitonin and CEA, RET gene testing]
treatments: [surgery]
