# Model-written; not reviewed by a clinician.
name: Postoperative pain
synonyms: [Post-surgical pain, Incisional pain, Post op pain]
icd10cm: G89.18
urgency: routine
by_exclusion: true
department: general_surgery
implies: recent_surgery
summary: >-
  In the days after an operation the site hurts more than the analgesics control. There is no fever, and the wound is
  clean without redness, swelling or discharge.
per_100k: 200
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.53
course: [days, weeks]
findings:
  recent_surgery: 0.97
  opioid: 0.55
  tenderness_anywhere: 0.55
  wound_healing_well: 0.55
  severe_pain: 0.35
  insomnia: 0.2
  fever: 0.02
  wound_drainage: 0.03
  spreading_erythema: 0.01
settled_by: [Examination of the wound]
treatments: [medication, supportive]
