# Model-written; not reviewed by a clinician.
name: Soft tissue foreign body
synonyms: [Subungual foreign body, Subcutaneous foreign body, Retained splinter, Embedded fish hook, Foreign body in
  foot, Foreign body in finger, Splinter under the fingernail, Subungual splinter, Foreign body in hand, Foreign body in
  heel, Retained glass]
labels: [Splinter]
icd10cm: M79.5
urgency: routine
department: emergency
implies: foreign_body_seen
summary: >-
  A splinter, thorn, glass or metal fragment has entered a hand or foot or lodged under a nail. There is a small entry
  wound with sharp pain on pressure, and the fragment is seen, felt or shown by imaging and removed.
per_100k: 150
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.42
course: [hours, days, weeks]
findings:
  skin_break: 0.7
  foreign_body_seen: 0.7
  puncture_wound: 0.4
  thorn_injury: 0.2
  point_tenderness: 0.5
  localised_swelling: 0.4
  hand_pain: 0.4
  foot_pain: 0.3
  skin_erythema: 0.3
  fever: 0.02
settled_by: [Exploration of the wound, X-ray or ultrasound]
treatments: [surgery, supportive]
