# Model-written; not reviewed by a clinician.
name: Forearm shaft fracture
synonyms: [Both-bone forearm fracture, Monteggia fracture, Galeazzi fracture, Nightstick fracture, Ulnar shaft fracture,
  Radial shaft fracture]
icd10cm: S52.90XA
urgency: urgent
department: orthopaedics
summary: >-
  A child falls from playground equipment, or an adult wards off a blow, and has forearm pain, swelling and angulation
  with painful rotation. Radiographs show a greenstick or complete fracture of the shaft of the radius, the ulna or
  both, sometimes with dislocation of the radial head or of the distal radioulnar joint.
per_100k: 30
age: {newborn: 0.01, infant: 0.1, child: 1, teen: 0.9, young: 0.25, middle: 0.15, old: 0.15}
female_share: 0.35
course: [hours, days]
findings:
  arm_pain: 0.95
  trauma: 0.98
  fall: 0.75
  fall_on_outstretched_hand: 0.55
  direct_blow: 0.2
  sports_activity: 0.3
  limb_deformity: 0.65
  localised_swelling: 0.8
  point_tenderness: 0.8
  reduced_range_of_motion: 0.7
  bruising: 0.35
  fracture_seen: 0.98
  dislocation_seen: 0.1
  wrist_pain: 0.25
  elbow_pain: 0.2
  tense_compartment: 0.02
settled_by: [Forearm radiographs that include the wrist and elbow]
treatments: [supportive, surgery]
