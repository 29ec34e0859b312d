# Model-written; not reviewed by a clinician.
name: Dry eye disease
synonyms: [Keratoconjunctivitis sicca, Dry eye syndrome, Dry eye, Tear film insufficiency]
icd10cm: H04.129
urgency: routine
department: ophthalmology
implies: dry_eyes
summary: >-
  An older woman or heavy screen user has months of dry, burning, gritty eyes on both sides, worse in the evening, in
  wind and when reading, with reflex watering and blurring that clears on blinking. The conjunctivae are mildly red.
  Tear break-up time is short, Schirmer wetting is reduced, and fluorescein shows fine punctate staining of the lower
  cornea.
per_100k: 600
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.06, young: 0.35, middle: 0.8, old: 1}
female_share: 0.7
course: [months, years]
findings:
  dry_eyes: 0.88
  gritty_eye: 0.85
  red_eye: 0.52
  blurred_vision: 0.35
  lacrimation: 0.28
  photophobia: 0.22
  corneal_staining: 0.3
  itchy_eyes: 0.22
  contact_lens_use: 0.15
  desk_work: 0.18
  postmenopausal: 0.18
  dry_mouth: 0.08
  purulent_eye_discharge: 0.005
  vision_loss: 0.02
  eye_pain: 0.28
settled_by: [Tear break-up time and Schirmer test]
treatments: [medication, lifestyle]
