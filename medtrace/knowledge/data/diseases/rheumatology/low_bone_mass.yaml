# Model-written; not reviewed by a clinician.
name: Osteopenia
synonyms: [Low bone mass]
icd10cm: M85.80
urgency: routine
department: rheumatology
term: osteopenia
summary: >-
  A bone density scan gives a T-score between -1 and -2.5, in someone with no symptoms and no fracture.
per_100k: 400
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.85
course: [years]
findings:
  low_bone_density: 0.92
  postmenopausal: 0.7
  calcium_supplement: 0.45
  vitamin_d_supplement: 0.45
  fragility_fracture: 0.03
  bone_pain: 0.02
settled_by: [Bone density scan]
treatments: [lifestyle, medication]
