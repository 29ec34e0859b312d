# Model-written; not reviewed by a clinician.
name: Metatarsal fracture
synonyms: [Fifth metatarsal fracture, Jones fracture, Pseudo-Jones fracture]
icd10cm: S92.309A
urgency: urgent
department: orthopaedics
summary: >-
  After rolling the foot inward or dropping a heavy object on it, the patient has pain on the outer border or top of the
  foot and limps. There is swelling, bruising and point tenderness over a metatarsal, most often the base of the fifth.
  Radiographs show an avulsion or transverse fracture.
per_100k: 65
age: {newborn: 0, infant: 0.03, child: 0.5, teen: 0.9, young: 1, middle: 0.8, old: 0.6}
female_share: 0.55
course: [hours, days]
findings:
  foot_pain: 0.98
  forefoot_pain: 0.45
  trauma: 0.92
  inversion_injury: 0.45
  twisting_injury: 0.35
  direct_blow: 0.2
  sports_activity: 0.35
  metatarsal_tenderness: 0.75
  point_tenderness: 0.8
  localised_swelling: 0.8
  bruising: 0.55
  limp: 0.5
  unable_to_bear_weight: 0.5
  fracture_seen: 0.95
  malleolar_tenderness: 0.04
settled_by: [Foot radiographs]
treatments: [supportive, surgery]
