# Model-written; not reviewed by a clinician.
name: Papillary thyroid carcinoma
synonyms: [Papillary thyroid cancer, Papillary carcinoma of the thyroid]
icd10cm: C73
urgency: urgent
department: endocrinology
is_a: thyroid_cancer
summary: >-
  A woman aged 20 to 50, sometimes irradiated in the head and neck as a child, has a painless, firm thyroid nodule,
  often with enlarged cervical nodes. TSH is normal. Ultrasound shows a solid hypoechoic nodule with irregular margins
  and microcalcifications. Cytology shows papillae with overlapping, empty-looking grooved nuclei, pseudoinclusions and
  laminated psammoma bodies.
per_100k: 11
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.2, young: 0.9, middle: 1, old: 0.6}
female_share: 0.75
course: [months]
findings:
  thyroid_nodule: 0.95
  neck_mass: 0.6
  cervical_lymphadenopathy: 0.4
  moves_with_swallowing: 0.28
  hard_thyroid: 0.22
  neck_irradiation: 0.22
  hoarseness: 0.12
  dysphagia: 0.12
  suspicious_thyroid_ultrasound: 0.65
  cold_nodule: 0.28
  orphan_annie_nuclei: 0.78
  psammoma_bodies: 0.55
  raised_calcitonin: 0.01
  low_tsh: 0.02
  tender_thyroid: 0.02
settled_by: [Thyroid ultrasound with fine-needle aspiration]
treatments: [surgery, radiotherapy]
