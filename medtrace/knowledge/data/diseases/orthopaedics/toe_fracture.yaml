# Model-written; not reviewed by a clinician.
name: Toe fracture
synonyms: [Broken toe, Great toe fracture]
icd10cm: S92.919A
urgency: routine
department: orthopaedics
implies: fracture_seen
summary: >-
  After the toe was stubbed or something dropped on it, it is painful, swollen and bruised, and walking hurts.
  Radiographs show a fracture of a phalanx, which is buddy-taped.
per_100k: 100
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.55
course: [hours, days]
findings:
  foot_pain: 0.9
  trauma: 0.75
  fracture_seen: 0.88
  localised_swelling: 0.8
  bruising: 0.7
  point_tenderness: 0.65
  direct_blow: 0.45
  limp: 0.45
  great_toe_pain: 0.25
settled_by: [Foot X-ray]
treatments: [supportive]
