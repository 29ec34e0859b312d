# Model-written; not reviewed by a clinician.
name: Pseudohypoparathyroidism
synonyms: [Pseudohypoparathyroidism type 1A, Parathyroid hormone resistance]
icd10cm: E20.1
urgency: routine
department: endocrinology
summary: >-
  A short, obese child with a round face, short fourth and fifth metacarpals, subcutaneous calcifications and learning
  difficulty has muscle cramps, tingling, tetany or seizures. A parent may look similar. Calcium is low and phosphate
  high despite a raised parathyroid hormone, with normal kidney function and vitamin D. CT may show basal ganglia
  calcification.
per_100k: 0.1
age: {newborn: 0.05, infant: 0.3, child: 1, teen: 0.8, young: 0.25, middle: 0.04, old: 0.01}
female_share: 0.6
course: [months, years]
findings:
  hypocalcaemia: 0.94
  hyperphosphataemia: 0.85
  raised_pth: 0.92
  short_metacarpals: 0.75
  short_stature: 0.68
  obesity: 0.52
  moon_face: 0.5
  intellectual_disability: 0.35
  developmental_delay: 0.28
  muscle_cramps: 0.48
  paraesthesia: 0.42
  trousseau_sign: 0.45
  chvostek_sign: 0.4
  seizure: 0.25
  brain_calcification: 0.22
  raised_tsh: 0.22
  raised_creatinine: 0.01
  low_pth: 0.01
settled_by: ["Calcium, phosphate and parathyroid hormone", GNAS testing]
treatments: [medication]
