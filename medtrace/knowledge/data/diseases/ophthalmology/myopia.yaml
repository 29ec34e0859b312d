# Model-written; not reviewed by a clinician.
name: Myopia
synonyms: [Nearsightedness, Short-sightedness, Myopic refractive error]
icd10cm: H52.10
urgency: routine
department: ophthalmology
term: high_myopia
summary: >-
  A school-age child or teenager cannot read the board or distant signs, squints, and sits close to the television, with
  headaches after school. Near vision is clear. Parents often wear glasses. Distance acuity is reduced in both eyes and
  improves through a pinhole or with concave lenses. The eyes are otherwise normal.
per_100k: 700
age: {newborn: 0, infant: 0.01, child: 0.8, teen: 1, young: 0.35, middle: 0.08, old: 0.03}
female_share: 0.53
course: [months, years]
findings:
  distance_blur: 0.9
  blurred_vision: 0.94
  vision_loss: 0.4
  headache: 0.25
  school_difficulty: 0.15
  gradual_vision_loss: 0.25
  high_myopia: 0.25
  eye_pain: 0.02
  red_eye: 0.005
  papilloedema: 0.001
settled_by: [Refraction]
treatments: [supportive]
