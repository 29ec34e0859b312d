# Model-written; not reviewed by a clinician.
name: Presbyopia
synonyms: [Age-related farsightedness, Age-related loss of accommodation]
icd10cm: H52.4
urgency: routine
department: ophthalmology
summary: >-
  A person in their forties or fifties has gradually increasing difficulty reading small print and holds books or a
  phone at arm's length, with eye strain and headache after close work, worse in dim light. Distance vision is
  unchanged. The eyes, pressure and fundi are normal, and near vision corrects with convex lenses.
per_100k: 700
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.03, middle: 1, old: 0.2}
female_share: 0.52
course: [months, years]
findings:
  near_blur: 0.93
  blurred_vision: 0.95
  headache: 0.25
  gradual_vision_loss: 0.25
  desk_work: 0.15
  painless_vision_loss: 0.1
  eye_pain: 0.05
  red_eye: 0.01
  lens_opacity: 0.02
  metamorphopsia: 0.003
  drusen: 0.003
settled_by: [Near acuity and refraction]
treatments: [supportive]
