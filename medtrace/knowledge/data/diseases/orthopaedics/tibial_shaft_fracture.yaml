# Model-written; not reviewed by a clinician.
name: Tibial shaft fracture
synonyms: [Fracture of the tibial shaft, Toddler fracture, Tibial fracture, Tibia and fibula fracture]
icd10cm: S82.209A
urgency: urgent
department: orthopaedics
summary: >-
  After a direct blow, a crash or a twisting fall, the shin is painful, swollen and often deformed, and the patient
  cannot bear weight. The skin over it may be broken. A toddler may only refuse to walk.
per_100k: 20
age: {newborn: 0.01, infant: 0.6, child: 0.7, teen: 1, young: 0.8, middle: 0.55, old: 0.5}
female_share: 0.35
course: [hours, days]
findings:
  shin_pain: 0.8
  leg_pain: 0.9
  trauma: 0.9
  fall: 0.45
  direct_blow: 0.35
  unable_to_bear_weight: 0.92
  point_tenderness: 0.85
  localised_swelling: 0.8
  limb_deformity: 0.5
  bruising: 0.4
  fracture_seen: 0.96
settled_by: [X-rays of the tibia and fibula]
treatments: [supportive, surgery]
