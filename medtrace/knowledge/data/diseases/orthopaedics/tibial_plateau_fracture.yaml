# Model-written; not reviewed by a clinician.
name: Tibial plateau fracture
synonyms: [Fracture of the tibial plateau, Bumper fracture]
icd10cm: S82.143A
urgency: urgent
department: orthopaedics
summary: >-
  A pedestrian struck on the side of the knee, or an older adult after a fall, has severe knee pain and cannot bear
  weight. The knee is swollen with a tense effusion and tenderness over the proximal tibia. Radiographs and CT show a
  split or depressed fracture of the lateral tibial plateau with a fat-fluid level in the joint.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.2, young: 0.6, middle: 1, old: 0.9}
female_share: 0.5
course: [hours, days]
findings:
  knee_pain: 0.98
  trauma: 0.97
  fall: 0.5
  direct_blow: 0.35
  unable_to_bear_weight: 0.88
  joint_swelling: 0.85
  joint_effusion: 0.75
  haemarthrosis: 0.5
  point_tenderness: 0.6
  joint_line_tenderness: 0.4
  lateral_knee_pain: 0.35
  reduced_range_of_motion: 0.75
  valgus_laxity: 0.2
  bruising: 0.4
  fracture_seen: 0.95
  osteoporosis: 0.15
  tense_compartment: 0.05
settled_by: [Knee radiographs, CT of the knee]
treatments: [surgery, physiotherapy]
