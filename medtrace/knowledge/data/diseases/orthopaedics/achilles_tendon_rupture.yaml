# Model-written; not reviewed by a clinician.
name: Achilles tendon rupture
synonyms: [Ruptured Achilles tendon, Achilles tendon tear, Calcaneal tendon rupture]
icd10cm: S86.019A
urgency: urgent
department: orthopaedics
summary: >-
  While pushing off in sport, a middle-aged adult feels a pop like a kick behind the ankle and cannot stand on tiptoe.
  There is a gap in the tendon, and squeezing the calf does not flex the foot. Fluoroquinolones and corticosteroids
  predispose.
per_100k: 22
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.1, young: 0.9, middle: 1, old: 0.45}
female_share: 0.2
course: [hours, days]
findings:
  heel_pain: 0.6
  ankle_pain: 0.65
  sudden_onset: 0.85
  popping_sensation: 0.72
  thompson_test: 0.94
  achilles_tenderness: 0.65
  sports_activity: 0.72
  limp: 0.7
  localised_swelling: 0.55
  bruising: 0.3
  leg_weakness: 0.45
  fluoroquinolone: 0.07
  tendon_tear_on_imaging: 0.96
  fracture_seen: 0.01
settled_by: [Calf squeeze test, Ultrasound of the tendon]
treatments: [surgery, supportive, physiotherapy]
