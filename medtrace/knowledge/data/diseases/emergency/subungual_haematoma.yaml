# Model-written; not reviewed by a clinician.
name: Subungual haematoma
synonyms: [Blood under the nail, Nail bed haematoma]
icd10cm: S60.10XA
urgency: routine
department: emergency
summary: >-
  A fingertip or toe is hit or shut in a door and throbs, and dark blood collects under the nail. A radiograph may show
  a tuft fracture.
per_100k: 60
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.38
course: [hours, days]
findings:
  crush_injury: 0.65
  direct_blow: 0.45
  trauma: 0.8
  subungual_lesion: 0.55
  hand_pain: 0.6
  bruising: 0.55
  localised_swelling: 0.5
  fracture_seen: 0.2
  fever: 0.01
settled_by: [Examination, Radiograph of the digit]
treatments: [interventional, supportive]
