# Model-written; not reviewed by a clinician.
name: Ulnar collateral ligament injury of the thumb
synonyms: [Skier's thumb, Gamekeeper's thumb]
icd10cm: S63.649A
urgency: urgent
department: orthopaedics
summary: >-
  A skier falls holding a pole, or a ball forces the thumb outward. There is pain, swelling and bruising on the ulnar
  side of the thumb metacarpophalangeal joint with a weak pinch grip. The joint opens on valgus stress. Radiographs may
  show a small avulsion at the base of the proximal phalanx.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.8, young: 1, middle: 0.6, old: 0.2}
female_share: 0.4
course: [hours, days, weeks]
findings:
  thumb_injury: 0.9
  hand_pain: 0.9
  trauma: 0.92
  sports_activity: 0.65
  fall: 0.6
  fall_on_outstretched_hand: 0.4
  valgus_laxity: 0.65
  localised_swelling: 0.75
  joint_swelling: 0.5
  bruising: 0.45
  point_tenderness: 0.75
  hand_weakness: 0.45
  joint_instability: 0.35
  ligament_tear_on_imaging: 0.6
  fracture_seen: 0.22
  snuffbox_tenderness: 0.03
settled_by: [Valgus stress test of the thumb, Thumb radiographs and ultrasound]
treatments: [supportive, surgery]
