# Model-written; not reviewed by a clinician.
name: Thyroid nodule
synonyms: [Colloid nodule, Thyroid cyst]
icd10cm: E04.1
urgency: routine
department: endocrinology
term: thyroid_nodule
summary: >-
  A painless lump in the thyroid is felt or seen on a scan, and moves on swallowing. Thyroid function is normal.
  Ultrasound and a needle sample decide what it is.
per_100k: 150
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.8
course: [months, years]
findings:
  thyroid_nodule: 0.97
  neck_mass: 0.5
  moves_with_swallowing: 0.45
  goitre: 0.25
  dysphagia: 0.1
  hoarseness: 0.02
  low_tsh: 0.04
  cervical_lymphadenopathy: 0.02
settled_by: [Ultrasound, TSH, Fine-needle aspiration]
treatments: [observation, surgery]
