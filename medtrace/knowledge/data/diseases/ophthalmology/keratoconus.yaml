# Model-written; not reviewed by a clinician.
name: Keratoconus
icd10cm: H18.609
urgency: routine
department: ophthalmology
summary: >-
  A teenager or young adult, often atopic and given to rubbing the eyes, has slowly worsening blurred and distorted
  vision with glare, and frequent changes of glasses for irregular astigmatism. The cornea is thin and bulges as a cone.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.1, teen: 1, young: 0.8, middle: 0.12, old: 0.02}
female_share: 0.42
course: [months, years]
findings:
  blurred_vision: 0.92
  gradual_vision_loss: 0.7
  distance_blur: 0.6
  conical_cornea: 0.85
  glare: 0.4
  halos: 0.25
  atopy: 0.38
  itchy_eyes: 0.35
  high_myopia: 0.35
  eye_pain: 0.04
settled_by: [Corneal topography]
treatments: [supportive, surgery]
