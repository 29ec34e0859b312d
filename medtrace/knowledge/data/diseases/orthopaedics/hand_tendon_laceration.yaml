# Model-written; not reviewed by a clinician.
name: Tendon laceration of the hand
synonyms: [Flexor tendon laceration, Extensor tendon laceration]
icd10cm: S66.929A
urgency: urgent
department: orthopaedics
implies: skin_break
summary: >-
  After a cut from a knife or glass, a finger cannot be bent or straightened and lies out of line with the others. The
  divided tendon may be seen in the wound, and the fingertip may be numb.
per_100k: 30
age: {newborn: 0, infant: 0.02, child: 0.4, teen: 1, young: 0.9, middle: 0.45, old: 0.2}
female_share: 0.25
course: [hours]
findings:
  skin_break: 0.97
  trauma: 0.75
  hand_pain: 0.7
  hand_weakness: 0.55
  reduced_range_of_motion: 0.7
  bleeding_anywhere: 0.55
  hand_numbness: 0.25
  extensor_lag: 0.25
settled_by: [Testing of each tendon, Surgical exploration]
treatments: [surgery, physiotherapy]
