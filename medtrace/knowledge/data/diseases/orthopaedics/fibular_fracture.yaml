# Model-written; not reviewed by a clinician.
name: Fibular shaft fracture
synonyms: [Proximal fibula fracture, Fibular head fracture, Maisonneuve fracture]
labels: [Fibular fracture]
icd10cm: S82.409A
urgency: urgent
department: orthopaedics
implies: fracture_seen
summary: >-
  After a blow to the outer leg or a twist, there is pain and bony tenderness over the fibula, and walking hurts. The
  radiograph shows the fracture, with the tibia intact.
per_100k: 15
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.45
course: [hours, days]
findings:
  trauma: 0.85
  leg_pain: 0.85
  point_tenderness: 0.85
  fracture_seen: 0.95
  localised_swelling: 0.6
  limp: 0.5
  direct_blow: 0.45
settled_by: [Radiographs of the leg and ankle]
treatments: [supportive, physiotherapy]
