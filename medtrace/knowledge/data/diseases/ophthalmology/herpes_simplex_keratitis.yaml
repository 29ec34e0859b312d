# Model-written; not reviewed by a clinician.
name: Herpes simplex keratitis
synonyms: [Herpetic keratitis, HSV keratitis, Dendritic keratitis, Ocular herpes, Herpes keratitis]
icd10cm: B00.52
urgency: urgent
department: ophthalmology
implies: known_keratitis
summary: >-
  An adult with past cold sores or similar eye episodes has one painful, red, watering eye with photophobia, a foreign
  body sensation and blurred vision, sometimes after sun, stress or steroid drops. Corneal sensation is reduced.
  Fluorescein shows a branching dendritic ulcer with terminal bulbs. There may be small vesicles on the eyelid.
per_100k: 15
age: {newborn: 0.03, infant: 0.05, child: 0.25, teen: 0.4, young: 0.9, middle: 1, old: 0.9}
female_share: 0.48
course: [days]
findings:
  dendritic_ulcer: 0.85
  eye_pain: 0.78
  red_eye: 0.88
  photophobia: 0.68
  lacrimation: 0.62
  blurred_vision: 0.58
  gritty_eye: 0.45
  ciliary_flush: 0.22
  facial_numbness: 0.15
  dx.herpes_labialis: 0.25
  vesicles: 0.15
  hsv_test: 0.12
  vision_loss: 0.3
  purulent_eye_discharge: 0.02
  dermatomal_rash: 0.02
  corneal_clouding: 0.22
  uveitis: 0.1
settled_by: [Slit-lamp examination with fluorescein]
treatments: [medication]
