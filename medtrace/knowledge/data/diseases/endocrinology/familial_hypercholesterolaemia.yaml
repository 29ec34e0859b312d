# Model-written; not reviewed by a clinician.
name: Familial hypercholesterolaemia
synonyms: [Familial hypercholesterolemia, Type IIa hyperlipoproteinemia, LDL receptor deficiency,
  Type II familial dyslipidemia]
icd10cm: E78.019
urgency: routine
department: endocrinology
is_a: dyslipidaemia
summary: >-
  A young adult or child whose parent had a heart attack at an early age has firm nodules in the Achilles and finger
  extensor tendons, yellow plaques on the eyelids and a gray ring around the cornea, and may already have angina. Total
  and LDL cholesterol are very high, with LDL above 190 mg/dL, while triglycerides are normal.
per_100k: 8
age: {newborn: 0, infant: 0.01, child: 0.3, teen: 0.6, young: 1, middle: 0.7, old: 0.15}
female_share: 0.5
course: [years]
findings:
  marked_hypercholesterolaemia: 0.92
  hypercholesterolaemia: 0.98
  tendon_xanthoma: 0.65
  xanthelasma: 0.42
  corneal_arcus: 0.38
  family_coronary_disease: 0.72
  family_hyperlipidaemia: 0.48
  family_sudden_death: 0.18
  known_coronary_disease: 0.18
  exertional_chest_pain: 0.15
  severe_hypertriglyceridaemia: 0.01
  eruptive_xanthoma: 0.02
settled_by: [Fasting lipid profile, LDL receptor gene testing]
treatments: [medication, lifestyle]
