# Model-written; not reviewed by a clinician.
name: Legg-Calvé-Perthes disease
synonyms: [Perthes disease, Legg-Perthes disease, Idiopathic avascular necrosis of the femoral head in children,
  Coxa plana]
icd10cm: M91.10
urgency: urgent
department: orthopaedics
summary: >-
  A small, active boy of 4 to 10 has weeks to months of an insidious limp with mild hip, groin, thigh or knee pain that
  is worse after play. He is afebrile. Internal rotation and abduction are limited and the thigh may be wasted. Blood
  tests are normal. Radiographs show a small, dense, flattened or fragmented femoral head.
per_100k: 2
age: {newborn: 0, infant: 0, child: 1, teen: 0.05, young: 0, middle: 0, old: 0}
female_share: 0.2
course: [weeks, months]
findings:
  limp: 0.92
  hip_pain: 0.72
  limited_hip_rotation: 0.8
  femoral_head_collapse: 0.88
  knee_pain: 0.32
  groin_pain: 0.28
  thigh_pain: 0.28
  worse_with_activity: 0.48
  muscle_atrophy: 0.25
  trendelenburg_gait: 0.25
  leg_length_discrepancy: 0.2
  short_stature: 0.14
  fever: 0.01
  raised_esr: 0.03
  obesity: 0.08
  slipped_epiphysis: 0.01
settled_by: [Frog-leg and frontal hip X-rays, MRI]
treatments: [observation, physiotherapy, surgery]
