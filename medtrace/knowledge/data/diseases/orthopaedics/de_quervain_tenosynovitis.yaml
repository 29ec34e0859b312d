# Model-written; not reviewed by a clinician.
name: De Quervain tenosynovitis
synonyms: [De Quervain tendinopathy, De Quervain disease, Radial styloid tenosynovitis, De Quervain's]
icd10cm: M65.4
urgency: routine
department: orthopaedics
summary: >-
  A new mother who repeatedly lifts her baby, or someone who types or texts, has weeks of pain on the thumb side of the
  wrist, worse with gripping and pinching. There is tenderness and slight swelling over the radial styloid. Bending the
  wrist toward the little finger with the thumb tucked in the fist reproduces the pain. Sensation and radiographs are
  normal.
per_100k: 90
age: {newborn: 0, infant: 0.002, child: 0.06, teen: 0.3, young: 1, middle: 0.7, old: 0.25}
female_share: 0.8
course: [weeks, months]
findings:
  wrist_pain: 0.95
  finkelstein_test: 0.92
  hand_pain: 0.58
  repetitive_use: 0.52
  postpartum: 0.3
  worse_with_activity: 0.52
  localised_swelling: 0.32
  pain_on_movement: 0.5
  numbness: 0.03
  fall: 0.03
  fracture_seen: 0.01
settled_by: [Finkelstein test]
treatments: [medication, physiotherapy]
