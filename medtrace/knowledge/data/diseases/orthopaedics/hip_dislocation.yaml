# Model-written; not reviewed by a clinician.
name: Posterior hip dislocation
synonyms: [Hip dislocation, Posterior dislocation of the hip, Traumatic hip dislocation]
icd10cm: S73.016A
urgency: emergency
department: orthopaedics
summary: >-
  A front-seat occupant whose knee struck the dashboard, or a patient with a hip replacement, has severe hip pain and
  cannot move the leg. The limb is shortened, flexed, adducted and internally rotated. Sciatic injury may cause foot
  drop and numbness. Radiographs show the femoral head above and behind the acetabulum, often with a rim fracture.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.4, young: 1, middle: 0.5, old: 0.5}
female_share: 0.3
course: [hours]
findings:
  hip_pain: 0.97
  shortened_internally_rotated_leg: 0.88
  trauma: 0.88
  dashboard_injury: 0.45
  dislocation_seen: 0.94
  unable_to_bear_weight: 0.8
  reduced_range_of_motion: 0.72
  foot_drop: 0.12
  numbness: 0.18
  fracture_seen: 0.32
  prosthetic_joint: 0.15
  shortened_externally_rotated_leg: 0.05
settled_by: [X-ray of the pelvis, CT after reduction]
treatments: [interventional, surgery]
