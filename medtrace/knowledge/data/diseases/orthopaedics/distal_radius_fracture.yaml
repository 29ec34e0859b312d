# Model-written; not reviewed by a clinician.
name: Distal radius fracture
synonyms: [Colles fracture, Fracture of distal radius, Smith fracture, Wrist fracture, Buckle fracture of the radius,
  Buckle fracture of the distal radius, Buckle fracture of radius, Torus fracture of radius, Distal radial fracture]
icd10cm: S52.509A
urgency: urgent
department: orthopaedics
summary: >-
  A postmenopausal woman or an active child falls on an outstretched hand and has immediate wrist pain, swelling and
  bruising. The distal radius is tender and the wrist may be displaced dorsally like a dinner fork, with limited
  movement and sometimes tingling in the thumb and index finger. Radiographs show a distal radial fracture with dorsal
  angulation.
per_100k: 220
age: {newborn: 0, infant: 0.02, child: 0.7, teen: 0.8, young: 0.25, middle: 0.5, old: 1}
female_share: 0.62
course: [hours, days]
findings:
  wrist_pain: 0.97
  fall_on_outstretched_hand: 0.82
  fall: 0.92
  fracture_seen: 0.97
  dinner_fork_deformity: 0.58
  limb_deformity: 0.58
  localised_swelling: 0.65
  joint_swelling: 0.5
  reduced_range_of_motion: 0.62
  bruising: 0.35
  osteoporosis: 0.22
  median_numbness: 0.1
  snuffbox_tenderness: 0.06
settled_by: [Wrist X-ray]
treatments: [interventional, surgery]
