# Model-written; not reviewed by a clinician.
name: Hypermetropia
synonyms: [Hyperopia, Farsightedness, Long-sightedness]
icd10cm: H52.00
urgency: routine
department: ophthalmology
summary: >-
  Close work blurs and tires the eyes and brings headaches, and a child may squint. Plus lenses correct it.
per_100k: 200
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.52
course: [months, years]
findings:
  near_blur: 0.75
  blurred_vision: 0.75
  headache: 0.35
  strabismus: 0.12
  eye_pain: 0.05
  red_eye: 0.02
settled_by: [Refraction]
treatments: [supportive]
