# Model-written; not reviewed by a clinician.
name: Radial head fracture
synonyms: [Fracture of the radial head, Radial neck fracture]
icd10cm: S52.123A
urgency: urgent
department: orthopaedics
summary: >-
  An adult falls on an outstretched hand and has lateral elbow pain and swelling. There is point tenderness over the
  radial head, pain on rotating the forearm and loss of full extension. Radiographs show raised anterior and posterior
  fat pads, with or without a visible fracture line through the radial head.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.5, young: 1, middle: 0.9, old: 0.5}
female_share: 0.55
course: [hours, days]
findings:
  elbow_pain: 0.97
  fall_on_outstretched_hand: 0.8
  fall: 0.9
  trauma: 0.95
  radial_head_tenderness: 0.75
  point_tenderness: 0.7
  reduced_range_of_motion: 0.85
  joint_swelling: 0.6
  joint_effusion: 0.55
  fat_pad_sign: 0.75
  fracture_seen: 0.8
  pain_on_movement: 0.7
  bruising: 0.2
  wrist_pain: 0.1
  limb_deformity: 0.03
settled_by: [Elbow radiographs]
treatments: [supportive, physiotherapy, surgery]
