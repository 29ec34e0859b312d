# Model-written; not reviewed by a clinician.
name: Glucocorticoid-induced myopathy
synonyms: [Steroid myopathy, Corticosteroid-induced myopathy, Steroid-induced myopathy]
icd10cm: G72.0
urgency: routine
department: rheumatology
summary: >-
  A patient who has taken high-dose prednisone for weeks or months has gradual, painless weakness of the hips and
  thighs, with difficulty rising from a chair and climbing stairs. There is proximal wasting and often a cushingoid
  appearance. Reflexes and sensation are preserved, and creatine kinase and inflammatory markers are normal.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.1, young: 0.4, middle: 0.9, old: 1}
female_share: 0.58
course: [weeks, months]
findings:
  corticosteroid: 0.97
  long_term_steroids: 0.8
  proximal_weakness: 0.95
  leg_weakness: 0.75
  difficulty_with_stairs: 0.55
  muscle_atrophy: 0.45
  moon_face: 0.4
  weight_gain: 0.4
  central_obesity: 0.3
  easy_bruising: 0.3
  hyperglycaemia: 0.3
  fatigue: 0.4
  waddling_gait: 0.15
  myalgia: 0.06
  muscle_tenderness: 0.03
  raised_ck: 0.03
  numbness: 0.03
settled_by: [Creatine kinase, Response to lowering the glucocorticoid dose]
treatments: [medication, physiotherapy]
