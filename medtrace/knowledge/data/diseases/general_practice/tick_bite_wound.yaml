# Model-written; not reviewed by a clinician.
name: Tick bite
synonyms: [Attached tick, Embedded tick, Found a tick]
icd10cm: S30.860A
urgency: routine
department: general_practice
implies: tick_bite
summary: >-
  A tick is found attached after time outdoors. There is a small itchy red spot, without a spreading ring, fever or
  aches.
per_100k: 120
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.5
course: [hours, days]
findings:
  tick_bite: 0.98
  outdoor_exposure: 0.65
  papules: 0.4
  itching: 0.3
  feels_well: 0.45
  erythema_migrans: 0.01
  fever: 0.01
  myalgia: 0.02
settled_by: [Examination of the skin]
treatments: [observation, antibiotics]
