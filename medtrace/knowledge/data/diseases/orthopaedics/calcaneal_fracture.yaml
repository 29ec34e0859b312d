# Model-written; not reviewed by a clinician.
name: Calcaneal fracture
synonyms: [Calcaneus fracture, Heel bone fracture]
icd10cm: S92.009A
urgency: urgent
department: orthopaedics
summary: >-
  A man falls from a ladder or roof and lands on his feet. He has severe heel pain and cannot bear weight. The heel is
  swollen, wide and tender, with bruising that extends along the sole. Radiographs show a fracture of the calcaneus with
  a flattened Bohler angle, and there may be a lumbar compression fracture as well.
per_100k: 11
age: {newborn: 0, infant: 0.01, child: 0.05, teen: 0.3, young: 1, middle: 0.9, old: 0.4}
female_share: 0.28
course: [hours, days]
findings:
  heel_pain: 0.92
  foot_pain: 0.97
  trauma: 0.97
  fall: 0.85
  fall_from_height: 0.7
  unable_to_bear_weight: 0.9
  localised_swelling: 0.85
  bruising: 0.7
  plantar_bruising: 0.45
  point_tenderness: 0.75
  limb_deformity: 0.25
  ankle_pain: 0.35
  fracture_seen: 0.96
  low_back_pain: 0.12
  vertebral_collapse: 0.1
  construction_work: 0.2
settled_by: [Foot radiographs, CT of the hindfoot]
treatments: [supportive, surgery]
