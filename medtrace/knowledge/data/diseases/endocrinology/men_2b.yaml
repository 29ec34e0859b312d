# Model-written; not reviewed by a clinician.
name: Multiple endocrine neoplasia type 2B
synonyms: [MEN 2B, MEN2B, Multiple endocrine neoplasia 2B, Multiple endocrine neoplasia type IIB, MEN type 2B,
  Mucosal neuroma syndrome]
icd10cm: E31.23
urgency: urgent
department: endocrinology
summary: >-
  A tall, thin child or young adult with long limbs, lax joints and a high-arched palate has painless nodules on the
  tongue, lips and eyelids, chronic constipation and a firm thyroid nodule. Spells of headache, sweating and
  palpitations with hypertension may occur. Calcitonin and metanephrines are raised while calcium is normal. There is a
  germline RET mutation.
per_100k: 0.03
age: {newborn: 0, infant: 0.05, child: 0.7, teen: 1, young: 0.6, middle: 0.05, old: 0.005}
female_share: 0.5
course: [months, years]
findings:
  mucosal_neuromas: 0.88
  marfanoid_habitus: 0.72
  tall_stature: 0.38
  high_arched_palate: 0.25
  thyroid_nodule: 0.75
  raised_calcitonin: 0.8
  cervical_lymphadenopathy: 0.25
  constipation: 0.35
  raised_metanephrines: 0.42
  adrenal_mass: 0.32
  raised_blood_pressure: 0.42
  headache: 0.35
  palpitations: 0.35
  sweating: 0.32
  family_thyroid_cancer: 0.28
  ret_mutation: 0.52
  hypercalcaemia: 0.02
  lens_dislocation: 0.01
  dilated_colon: 0.25
  pectus_deformity: 0.25
settled_by: [RET gene testing, Calcitonin and metanephrines]
treatments: [surgery]
