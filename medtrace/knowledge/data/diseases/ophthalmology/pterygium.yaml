# Model-written; not reviewed by a clinician.
name: Pterygium
synonyms: [Surfer's eye, Pterygium of the eye]
icd10cm: H11.009
urgency: routine
department: ophthalmology
summary: >-
  An adult who has worked for years outdoors in sun, wind and dust has a slowly enlarging, fleshy, triangular growth on
  the nasal side of the eye that extends from the conjunctiva onto the cornea. It causes intermittent redness, dryness
  and a gritty feeling, and blurs vision when it distorts the cornea or nears the pupil.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0, teen: 0.02, young: 0.5, middle: 1, old: 0.9}
female_share: 0.38
course: [months, years]
findings:
  conjunctival_growth: 0.93
  sun_exposure: 0.55
  gritty_eye: 0.52
  red_eye: 0.52
  dry_eyes: 0.25
  blurred_vision: 0.22
  farm_work: 0.2
  outdoor_exposure: 0.2
  lacrimation: 0.18
  eye_pain: 0.04
  eye_discharge: 0.01
settled_by: [Slit-lamp examination]
treatments: [supportive, surgery]
