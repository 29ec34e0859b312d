# Model-written; not reviewed by a clinician.
name: Amblyopia
synonyms: [Lazy eye, Strabismic amblyopia, Refractive amblyopia]
icd10cm: H53.009
urgency: routine
department: ophthalmology
summary: >-
  A preschool child fails a vision screen or objects when one eye is covered. Acuity is reduced in the other eye and
  does not fully correct with lenses, and depth perception is poor. There is often a turned eye with an asymmetric
  corneal light reflex, unequal refraction or a drooping lid. The red reflex and fundus are normal.
per_100k: 30
age: {newborn: 0, infant: 0.15, child: 1, teen: 0.08, young: 0.01, middle: 0, old: 0}
female_share: 0.5
course: [months, years]
findings:
  vision_loss: 0.8
  strabismus: 0.68
  monocular_symptoms: 0.3
  blurred_vision: 0.3
  distance_blur: 0.2
  torticollis: 0.1
  ptosis: 0.06
  prematurity: 0.1
  leukocoria: 0.01
  eye_pain: 0.005
  red_eye: 0.005
settled_by: [Visual acuity of each eye, Cover test and cycloplegic refraction]
treatments: [supportive, surgery]
