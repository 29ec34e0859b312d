# Model-written; not reviewed by a clinician.
name: Metatarsalgia
synonyms: [Sesamoiditis]
icd10cm: M77.40
urgency: routine
department: orthopaedics
summary: >-
  The ball of the foot hurts on standing and walking, with a callus and tenderness under the metatarsal heads, and no
  numbness.
per_100k: 100
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.7
course: [weeks, months]
findings:
  forefoot_pain: 0.95
  worse_with_activity: 0.72
  metatarsal_tenderness: 0.7
  tight_footwear: 0.4
  running: 0.25
  numbness: 0.04
  fracture_seen: 0.01
settled_by: [Examination, Radiograph of the foot]
treatments: [supportive, lifestyle]
