# Model-written; not reviewed by a clinician.
name: Follicular thyroid carcinoma
synonyms: [Follicular thyroid cancer, Follicular carcinoma, Follicular carcinoma of the thyroid]
icd10cm: C73
urgency: urgent
department: endocrinology
is_a: thyroid_cancer
summary: >-
  A woman aged 40 to 60 has a slowly enlarging, painless, firm solitary thyroid nodule without enlarged nodes, or
  presents with bone pain or lung nodules from blood-borne spread. TSH is normal and the nodule is cold. Aspiration
  shows crowded microfollicles without papillary nuclear features, and the resected tumor invades its capsule and blood
  vessels.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.72
course: [months]
findings:
  thyroid_nodule: 0.95
  neck_mass: 0.58
  cold_nodule: 0.42
  follicular_neoplasm: 0.78
  capsular_invasion: 0.82
  suspicious_thyroid_ultrasound: 0.38
  raised_thyroglobulin: 0.32
  bone_pain: 0.14
  lytic_bone_lesion: 0.14
  multiple_lung_nodules: 0.1
  hoarseness: 0.1
  cervical_lymphadenopathy: 0.06
  orphan_annie_nuclei: 0.02
  raised_calcitonin: 0.01
settled_by: [Thyroid lobectomy with histology, Ultrasound with fine-needle aspiration]
treatments: [surgery, radiotherapy]
