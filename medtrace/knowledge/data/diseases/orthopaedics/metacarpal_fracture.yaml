# Model-written; not reviewed by a clinician.
name: Metacarpal fracture
synonyms: [Boxer's fracture, Fifth metacarpal neck fracture]
icd10cm: S62.309A
urgency: urgent
department: orthopaedics
summary: >-
  A young man punches a wall or a person and has pain, swelling and bruising over the back of the hand on the little
  finger side. The knuckle is sunken and tender, making a fist hurts, and the finger may rotate across its neighbor.
  Radiographs show an angulated fracture of the fifth metacarpal neck.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0.08, teen: 1, young: 1, middle: 0.35, old: 0.08}
female_share: 0.17
course: [hours, days]
findings:
  hand_pain: 0.97
  punch_injury: 0.68
  knuckle_depression: 0.68
  fracture_seen: 0.97
  trauma: 0.9
  localised_swelling: 0.72
  bruising: 0.45
  limb_deformity: 0.35
  reduced_range_of_motion: 0.45
  recent_alcohol_intake: 0.18
  fever: 0.01
settled_by: [Hand X-ray]
treatments: [supportive, surgery]
