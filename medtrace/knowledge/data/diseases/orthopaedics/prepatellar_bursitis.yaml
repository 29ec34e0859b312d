# Model-written; not reviewed by a clinician.
name: Prepatellar bursitis
synonyms: [Housemaid's knee, Carpet layer's knee]
icd10cm: M70.40
urgency: routine
department: orthopaedics
implies: known_bursitis
summary: >-
  A carpet layer, plumber, gardener or cleaner who kneels for long periods has a tender, fluctuant, well-defined
  swelling directly over the kneecap. The skin may be red and warm, particularly when infected through an abrasion. The
  joint has no effusion and moves freely except in full flexion.
per_100k: 35
age: {newborn: 0, infant: 0.005, child: 0.05, teen: 0.3, young: 1, middle: 1, old: 0.8}
female_share: 0.22
course: [days, weeks]
findings:
  prepatellar_swelling: 0.9
  knee_pain: 0.85
  kneeling: 0.68
  anterior_knee_pain: 0.52
  fluctuant_swelling: 0.48
  joint_swelling: 0.55
  skin_erythema: 0.42
  local_warmth: 0.38
  construction_work: 0.3
  fever: 0.09
  joint_effusion: 0.05
  unable_to_bear_weight: 0.03
settled_by: [Clinical diagnosis, Bursal aspiration if inflamed]
treatments: [supportive, medication]
