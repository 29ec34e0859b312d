# Model-written; not reviewed by a clinician.
name: Meralgia paraesthetica
synonyms: [Meralgia paresthetica, Lateral femoral cutaneous nerve entrapment, Lateral femoral cutaneous neuropathy,
  Bernhardt-Roth syndrome]
icd10cm: G57.10
urgency: routine
department: neurology
summary: >-
  An obese, pregnant or diabetic adult who wears a tight belt or trousers has burning, tingling and numbness over the
  outer front of one thigh, worse on standing or walking and eased by sitting. Sensation is reduced in a well-defined
  oval patch, and pressure near the anterior superior iliac spine reproduces symptoms. Strength, reflexes and straight
  leg raising are normal.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.05, young: 0.6, middle: 1, old: 0.6}
female_share: 0.5
course: [weeks, months]
findings:
  lateral_thigh_numbness: 0.88
  thigh_pain: 0.6
  paraesthesia: 0.68
  numbness: 0.8
  obesity: 0.58
  nerve_compression_history: 0.35
  pregnancy: 0.1
  diabetes: 0.22
  weight_gain: 0.2
  allodynia: 0.2
  leg_weakness: 0.01
  hyporeflexia: 0.01
  back_pain: 0.05
settled_by: [Clinical diagnosis]
treatments: [lifestyle, medication]
