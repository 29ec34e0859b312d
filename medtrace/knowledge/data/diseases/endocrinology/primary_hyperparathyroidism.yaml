# Model-written; not reviewed by a clinician.
name: Primary hyperparathyroidism
synonyms: [Parathyroid adenoma]
icd10cm: E21.0
urgency: routine
department: endocrinology
implies: known_hyperparathyroidism
summary: >-
  A postmenopausal woman has high calcium on routine testing, or recurrent kidney stones, bone pain, constipation,
  thirst, polyuria, fatigue and low mood. Calcium is raised with low phosphate, raised or inappropriately normal
  parathyroid hormone and high urinary calcium. Bone density is low, with subperiosteal resorption in severe cases.
  Sestamibi scan shows a single parathyroid adenoma.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.74
course: [months, years]
findings:
  hypercalcaemia: 0.97
  raised_pth: 0.92
  hypophosphataemia: 0.62
  hypercalciuria: 0.45
  raised_alp: 0.32
  fatigue: 0.52
  constipation: 0.42
  bone_pain: 0.32
  abdominal_pain: 0.28
  polyuria: 0.3
  polydipsia: 0.22
  depressed_mood: 0.22
  muscle_weakness: 0.2
  dx.nephrolithiasis: 0.32
  urinary_stone: 0.25
  flank_pain: 0.18
  low_bone_density: 0.28
  subperiosteal_resorption: 0.16
  parathyroid_mass: 0.5
  low_pth: 0.01
  hypocalciuria: 0.02
  hyperphosphataemia: 0.01
  raised_pthrp: 0.01
  nephrocalcinosis: 0.06
  proximal_weakness: 0.1
settled_by: [Serum calcium with parathyroid hormone, "24-hour urinary calcium", Sestamibi scan]
treatments: [surgery, medication, observation]
