# Model-written; not reviewed by a clinician.
name: Olecranon bursitis
synonyms: [Student's elbow, Elbow bursitis]
icd10cm: M70.20
urgency: routine
department: orthopaedics
implies: known_bursitis
summary: >-
  A man who leans on his elbows, has knocked one or has gout develops a soft, fluctuant, egg-like swelling over the tip
  of the elbow. It is little or moderately tender, and flexion and extension remain full and nearly painless. Redness,
  warmth and fever appear if it is infected through an abrasion.
per_100k: 40
age: {newborn: 0, infant: 0.005, child: 0.05, teen: 0.3, young: 1, middle: 1, old: 0.8}
female_share: 0.2
course: [days, weeks]
findings:
  olecranon_swelling: 0.94
  fluctuant_swelling: 0.55
  elbow_pain: 0.55
  joint_swelling: 0.45
  kneeling: 0.25
  trauma: 0.28
  skin_erythema: 0.3
  local_warmth: 0.3
  dx.gout: 0.12
  fever: 0.08
  reduced_range_of_motion: 0.07
settled_by: [Clinical diagnosis, Bursal aspiration if inflamed]
treatments: [supportive, medication]
