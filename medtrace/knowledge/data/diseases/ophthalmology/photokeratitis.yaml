# Model-written; not reviewed by a clinician.
name: Photokeratitis
synonyms: [Ultraviolet keratitis, Welder's flash, Snow blindness, Arc eye]
icd10cm: H16.139
urgency: urgent
department: ophthalmology
implies: known_keratitis
summary: >-
  Six to twelve hours after welding, skiing or using a sunbed without eye protection, both eyes are intensely painful,
  gritty, red and watering, with photophobia. Fluorescein shows fine punctate staining of the cornea.
per_100k: 12
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.4, young: 1, middle: 0.65, old: 0.12}
female_share: 0.15
course: [hours]
findings:
  ultraviolet_eye_exposure: 0.94
  eye_pain: 0.95
  gritty_eye: 0.75
  photophobia: 0.85
  lacrimation: 0.8
  red_eye: 0.85
  blurred_vision: 0.5
  corneal_staining: 0.88
  purulent_eye_discharge: 0.01
settled_by: [Slit lamp examination with fluorescein]
treatments: [supportive]
