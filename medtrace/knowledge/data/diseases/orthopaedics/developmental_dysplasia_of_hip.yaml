# Model-written; not reviewed by a clinician.
name: Developmental dysplasia of the hip
synonyms: [Congenital hip dislocation, Congenital hip dysplasia, Hip dysplasia, DDH]
icd10cm: Q65.89
urgency: routine
department: orthopaedics
summary: >-
  A firstborn girl delivered breech has a hip that clunks out with adduction and back in with abduction. An older infant
  has limited abduction, asymmetric thigh folds and one knee lower than the other, and a toddler has a painless limp or
  waddle. Ultrasound, or radiography after four months, shows a shallow acetabulum and displaced femoral head.
per_100k: 10
age: {newborn: 1, infant: 0.7, child: 0.03, teen: 0.003, young: 0.002, middle: 0, old: 0}
female_share: 0.82
course: [days, weeks, months]
findings:
  ortolani_barlow: 0.72
  leg_length_discrepancy: 0.62
  limited_hip_rotation: 0.52
  malpresentation: 0.42
  shallow_acetabulum: 0.85
  dislocation_seen: 0.42
  limp: 0.14
  trendelenburg_gait: 0.14
  oligohydramnios: 0.1
  family_similar_illness: 0.14
  born_by_caesarean: 0.25
  fever: 0.01
  hip_pain: 0.06
settled_by: [Hip ultrasound, Pelvic X-ray after four months]
treatments: [supportive, surgery]
