# Model-written; not reviewed by a clinician.
name: Morton neuroma
synonyms: [Interdigital neuroma, Morton metatarsalgia, Intermetatarsal neuroma]
icd10cm: G57.60
urgency: routine
department: orthopaedics
summary: >-
  A middle-aged woman who wears narrow or high-heeled shoes has burning pain in the ball of the foot, like walking on a
  pebble, that shoots into the third and fourth toes with numbness. Squeezing the metatarsal heads gives a painful
  click.
per_100k: 60
age: {newborn: 0, infant: 0, child: 0, teen: 0.05, young: 0.45, middle: 1, old: 0.55}
female_share: 0.78
course: [months, years]
findings:
  forefoot_pain: 0.95
  mulder_sign: 0.65
  paraesthesia: 0.55
  numbness: 0.4
  neuropathic_pain: 0.45
  worse_with_activity: 0.7
  point_tenderness: 0.6
  running: 0.18
  fracture_seen: 0.01
settled_by: [Clinical diagnosis, Ultrasound of the forefoot]
treatments: [lifestyle, medication, surgery]
