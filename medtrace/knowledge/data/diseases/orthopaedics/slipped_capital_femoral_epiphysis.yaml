# Model-written; not reviewed by a clinician.
name: Slipped capital femoral epiphysis
synonyms: [Slipped upper femoral epiphysis, SCFE, SUFE]
icd10cm: M93.003
urgency: urgent
department: orthopaedics
summary: >-
  An obese child of 10 to 16 has weeks of a limp and dull hip, groin, thigh or knee pain, sometimes worse after minor
  injury. The foot turns outward, internal rotation and abduction are limited, and the hip rotates externally as it is
  flexed. The knee is normal. Frog-leg radiographs show the epiphysis displaced posteriorly and inferiorly, like ice
  cream slipping off a cone.
per_100k: 2.5
age: {newborn: 0, infant: 0, child: 0.25, teen: 1, young: 0.003, middle: 0, old: 0}
female_share: 0.38
course: [weeks, months]
findings:
  limp: 0.88
  hip_pain: 0.75
  obesity: 0.78
  limited_hip_rotation: 0.85
  obligate_external_rotation: 0.58
  slipped_epiphysis: 0.92
  knee_pain: 0.42
  thigh_pain: 0.35
  groin_pain: 0.32
  worse_with_activity: 0.45
  shortened_externally_rotated_leg: 0.25
  unable_to_bear_weight: 0.18
  trendelenburg_gait: 0.18
  dx.hypothyroidism: 0.05
  fever: 0.01
settled_by: [Frog-leg lateral X-ray of both hips]
treatments: [surgery]
