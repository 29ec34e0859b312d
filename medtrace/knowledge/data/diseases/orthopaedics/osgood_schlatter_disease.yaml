# Model-written; not reviewed by a clinician.
name: Osgood-Schlatter disease
synonyms: [Tibial tubercle apophysitis, Traction apophysitis of the tibial tubercle, Osteochondrosis of the tibial
  tuberosity, Osgood-Schlatter]
icd10cm: M92.529
urgency: routine
department: orthopaedics
summary: >-
  An athletic child of 10 to 15 in a growth spurt has months of pain at the front of the knee that worsens with running,
  jumping and kneeling and eases with rest. The tibial tubercle is prominent, swollen and tender, and resisted extension
  hurts. The joint itself is normal. Radiographs may show a fragmented tubercle with soft tissue swelling.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0.35, teen: 1, young: 0.01, middle: 0, old: 0}
female_share: 0.35
course: [weeks, months]
findings:
  knee_pain: 0.98
  tibial_tubercle_tenderness: 0.94
  anterior_knee_pain: 0.7
  sports_activity: 0.85
  worse_with_activity: 0.75
  relieved_by_rest: 0.5
  pain_on_stairs: 0.45
  localised_swelling: 0.42
  bony_mass: 0.15
  joint_effusion: 0.02
  night_pain: 0.03
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [physiotherapy, supportive]
