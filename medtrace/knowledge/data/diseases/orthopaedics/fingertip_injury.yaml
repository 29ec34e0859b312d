# Model-written; not reviewed by a clinician.
name: Crush injury or amputation of a fingertip
synonyms: [Fingertip amputation, Finger amputation, Finger crush injury, Hand crush injury, Nail bed laceration, Nail
  avulsion, Fingertip avulsion]
icd10cm: S68.119A
urgency: urgent
department: orthopaedics
summary: >-
  A finger is caught in a door, a saw or a machine. The tip is split, crushed or cut off, the nail may be lifted, and
  bone may show. It bleeds and is very painful.
per_100k: 70
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.3
course: [hours]
findings:
  trauma: 0.85
  crush_injury: 0.6
  skin_break: 0.8
  hand_pain: 0.75
  traumatic_amputation: 0.35
  bleeding_anywhere: 0.6
  fracture_seen: 0.45
  localised_swelling: 0.5
settled_by: [Examination, Radiograph of the finger]
treatments: [surgery, supportive, antibiotics]
