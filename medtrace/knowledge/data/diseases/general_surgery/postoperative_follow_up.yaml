# Model-written; not reviewed by a clinician.
name: Routine postoperative follow-up
synonyms: [Postoperative follow-up, Surgical aftercare, Normal postoperative course, Uncomplicated postoperative
  recovery, Suture removal, Staple removal, Postoperative visit, Routine postoperative visit, Visit for suture removal,
  Post op visit, Post op follow-up, Post operative visit, Post operative follow-up, Wound recheck]
labels: [Wound check]
icd10cm: Z48.89
urgency: routine
by_exclusion: true
department: general_surgery
implies: recent_surgery
summary: >-
  The patient returns days to weeks after an operation and is doing well. Pain is mild and improving, and diet and
  activity are returning. There is no fever. The incision is clean, dry and intact, and sutures or staples are removed.
per_100k: 2500
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.53
course: [days, weeks]
findings:
  recent_surgery: 0.95
  feels_well: 0.65
  wound_healing_well: 0.7
  abdominal_surgery: 0.25
  opioid: 0.25
  localised_swelling: 0.15
  fever: 0.01
  wound_drainage: 0.03
  spreading_erythema: 0.01
  dyspnoea: 0.01
settled_by: [Examination of the wound]
treatments: [observation, supportive]
