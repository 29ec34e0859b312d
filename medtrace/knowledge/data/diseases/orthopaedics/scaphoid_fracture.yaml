# Model-written; not reviewed by a clinician.
name: Scaphoid fracture
synonyms: [Carpal navicular fracture, Fracture of the scaphoid, Scaphoid waist fracture]
icd10cm: S62.009A
urgency: urgent
department: orthopaedics
summary: >-
  A young adult falls on an outstretched, extended hand and has pain on the thumb side of the wrist with a weak grip and
  little swelling. The anatomic snuffbox and scaphoid tubercle are tender, and axial pressure on the thumb hurts.
  Initial radiographs may be normal; MRI or films two weeks later show a fracture across the waist.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.08, teen: 1, young: 1, middle: 0.35, old: 0.08}
female_share: 0.27
course: [hours, days, weeks]
findings:
  wrist_pain: 0.98
  snuffbox_tenderness: 0.92
  fall_on_outstretched_hand: 0.85
  fall: 0.88
  sports_activity: 0.38
  localised_swelling: 0.4
  reduced_range_of_motion: 0.45
  fracture_seen: 0.62
  hand_weakness: 0.22
  limb_deformity: 0.02
  median_numbness: 0.02
settled_by: [Scaphoid view X-rays, MRI of the wrist]
treatments: [supportive, surgery]
