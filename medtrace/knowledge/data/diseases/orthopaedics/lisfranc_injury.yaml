# Model-written; not reviewed by a clinician.
name: Lisfranc injury
synonyms: [Lisfranc fracture-dislocation, Tarsometatarsal dislocation, Lisfranc fracture]
icd10cm: S93.326A
urgency: urgent
department: orthopaedics
summary: >-
  An athlete twists a plantar-flexed foot, or the foot is crushed in a crash, and has midfoot pain and swelling and
  cannot bear weight. There is bruising on the sole and tenderness over the tarsometatarsal joints. Standing radiographs
  show widening between the bases of the first and second metatarsals with a small fleck of bone.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.6, young: 1, middle: 0.6, old: 0.2}
female_share: 0.42
course: [hours, days]
findings:
  foot_pain: 0.98
  midfoot_injury_signs: 0.8
  plantar_bruising: 0.5
  trauma: 0.95
  twisting_injury: 0.5
  sports_activity: 0.4
  crush_injury: 0.12
  fall: 0.3
  unable_to_bear_weight: 0.75
  localised_swelling: 0.85
  point_tenderness: 0.7
  bruising: 0.6
  fracture_seen: 0.55
  dislocation_seen: 0.35
  malalignment: 0.5
  ligament_tear_on_imaging: 0.4
settled_by: [Weight-bearing foot radiographs, CT or MRI of the foot]
treatments: [surgery, supportive]
