# Model-written; not reviewed by a clinician.
name: Hip fracture
synonyms: [Femoral neck fracture, Intertrochanteric fracture, Fractured neck of femur, Proximal femur fracture,
  Subtrochanteric fracture, Neck of femur fracture, Subcapital fracture]
icd10cm: S72.009A
urgency: emergency
department: orthopaedics
summary: >-
  An elderly woman with osteoporosis falls from standing and cannot get up or bear weight. She has severe groin and hip
  pain, and the leg lies shortened and externally rotated. Any rotation of the hip is painful. Radiographs show a
  femoral neck or intertrochanteric fracture; MRI shows it when the films are normal.
per_100k: 110
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.003, young: 0.01, middle: 0.07, old: 1}
female_share: 0.72
course: [hours, days]
findings:
  hip_pain: 0.95
  fall: 0.92
  unable_to_bear_weight: 0.88
  shortened_externally_rotated_leg: 0.75
  fracture_seen: 0.95
  groin_pain: 0.42
  osteoporosis: 0.45
  pain_on_movement: 0.62
  reduced_range_of_motion: 0.6
  bruising: 0.22
  dementia: 0.2
  postmenopausal: 0.3
  shortened_internally_rotated_leg: 0.01
  fever: 0.02
settled_by: [X-ray of the hip and pelvis, MRI if occult]
treatments: [surgery]
