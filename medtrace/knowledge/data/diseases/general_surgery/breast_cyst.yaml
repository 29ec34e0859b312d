# Model-written; not reviewed by a clinician.
name: Breast cyst
icd10cm: N60.09
urgency: routine
department: general_surgery
implies: breast_lump
summary: >-
  A smooth, mobile, sometimes tender breast lump appears quickly in a woman near the menopause. Ultrasound shows fluid,
  and it goes on aspiration.
per_100k: 100
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 1
only: {sex: F}
course: [days, weeks, months]
findings:
  breast_lump: 0.9
  mobile_breast_lump: 0.65
  cyst_anywhere: 0.85
  breast_pain: 0.45
  hard_breast_lump: 0.04
  axillary_lymphadenopathy: 0.01
  fever: 0.01
settled_by: [Ultrasound, Aspiration]
treatments: [observation, interventional]
