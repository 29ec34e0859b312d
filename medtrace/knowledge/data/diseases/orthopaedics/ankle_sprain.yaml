# Model-written; not reviewed by a clinician.
name: Ankle sprain
synonyms: [Sprained ankle, Lateral ankle sprain, Anterior talofibular ligament injury, Inversion ankle sprain, Ankle
  ligament injury, Twisted ankle]
icd10cm: S93.409A
urgency: routine
department: orthopaedics
summary: >-
  After rolling the foot inward during sport or a misstep, the outer ankle is painful, swollen and bruised. It is tender
  in front of and below the lateral malleolus but not over the bone, and the patient can usually walk with a limp.
  Radiographs show no fracture.
per_100k: 600
age: {newborn: 0, infant: 0.01, child: 0.4, teen: 1, young: 0.8, middle: 0.35, old: 0.15}
female_share: 0.5
course: [hours, days]
findings:
  ankle_pain: 0.99
  inversion_injury: 0.8
  twisting_injury: 0.65
  lateral_ankle_tenderness: 0.88
  localised_swelling: 0.8
  bruising: 0.45
  limp: 0.55
  sports_activity: 0.5
  popping_sensation: 0.18
  joint_instability: 0.15
  unable_to_bear_weight: 0.12
  malleolar_tenderness: 0.1
  fracture_seen: 0.01
  limb_deformity: 0.01
settled_by: [Examination with the Ottawa ankle rules, Ankle X-ray if they are met]
treatments: [supportive, physiotherapy]
