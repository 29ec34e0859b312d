# Model-written; not reviewed by a clinician.
name: Skin laceration
synonyms: [Laceration, Facial laceration, Scalp laceration, Chin laceration, Lip laceration, Eyebrow laceration, Finger
  laceration, Hand laceration, Forearm laceration, Leg laceration, Foot laceration, Pretibial laceration, Incised wound,
  Knee laceration, Forehead laceration, Arm laceration, Skin tear]
icd10cm: T14.8XXA
urgency: urgent
department: emergency
implies: skin_break
summary: >-
  A cut from a knife, glass, a fall or a blow bleeds and then stops with pressure. The wound's length and depth are
  noted; tendons, sensation and circulation are intact and no foreign body is seen. It is irrigated and closed with
  sutures, staples or glue, and tetanus cover is checked.
per_100k: 1800
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.38
course: [hours]
findings:
  skin_break: 0.97
  trauma: 0.75
  bleeding_anywhere: 0.6
  fall: 0.3
  direct_blow: 0.2
  localised_swelling: 0.25
  bruising: 0.15
  fracture_seen: 0.02
  fever: 0.01
settled_by: [Exploration of the wound, X-ray if glass or a fracture is possible]
treatments: [surgery, supportive]
