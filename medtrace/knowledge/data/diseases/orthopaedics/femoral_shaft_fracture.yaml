# Model-written; not reviewed by a clinician.
name: Femoral shaft fracture
synonyms: [Fracture of the femoral shaft, Femoral diaphyseal fracture, Femur fracture]
icd10cm: S72.309A
urgency: emergency
department: orthopaedics
summary: >-
  After a road crash or a fall from a height, the thigh is very painful, swollen, shortened and deformed, and the
  patient cannot stand. Blood lost into the thigh may cause shock.
per_100k: 15
age: {newborn: 0.1, infant: 0.5, child: 0.5, teen: 0.9, young: 0.8, middle: 0.35, old: 1}
female_share: 0.45
course: [hours]
findings:
  thigh_pain: 0.95
  trauma: 0.92
  fall: 0.4
  unable_to_bear_weight: 0.97
  limb_deformity: 0.75
  localised_swelling: 0.8
  leg_length_discrepancy: 0.45
  point_tenderness: 0.7
  bruising: 0.35
  tachycardia: 0.5
  hypotension: 0.12
  fracture_seen: 0.99
settled_by: [X-rays of the whole femur]
treatments: [surgery]
