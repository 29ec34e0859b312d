# Model-written; not reviewed by a clinician.
name: Calcaneal apophysitis
synonyms: [Sever disease]
icd10cm: M92.60
urgency: routine
department: orthopaedics
summary: >-
  An active child of eight to fourteen who plays soccer or basketball has pain at the back of one or both heels during
  and after running and jumping, relieved by rest. Squeezing the sides of the heel reproduces the pain and the calf is
  tight. There is no redness, swelling or fever.
per_100k: 40
age: {newborn: 0, infant: 0, child: 1, teen: 0.6, young: 0, middle: 0, old: 0}
female_share: 0.35
course: [weeks, months]
findings:
  heel_pain: 0.98
  foot_pain: 0.98
  heel_squeeze_pain: 0.75
  sports_activity: 0.85
  running: 0.5
  worse_with_activity: 0.85
  relieved_by_rest: 0.6
  limp: 0.4
  point_tenderness: 0.5
  achilles_tenderness: 0.25
  repetitive_use: 0.3
  obesity: 0.15
  localised_swelling: 0.05
  night_pain: 0.03
  fever: 0.01
  fracture_seen: 0.01
settled_by: [Clinical diagnosis]
treatments: [lifestyle, physiotherapy]
