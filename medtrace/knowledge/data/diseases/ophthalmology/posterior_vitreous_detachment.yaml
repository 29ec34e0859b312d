# Model-written; not reviewed by a clinician.
name: Posterior vitreous detachment
synonyms: [Vitreous detachment]
icd10cm: H43.819
urgency: urgent
department: ophthalmology
summary: >-
  A person over 50 or with myopia suddenly notices a large floater like a cobweb or ring in one eye, with brief arcs of
  light at the side of vision on moving the eye in the dark. Acuity and visual fields are normal and the eye is
  painless. Dilated examination shows a Weiss ring with an attached, intact retina.
per_100k: 90
age: {newborn: 0, infant: 0, child: 0, teen: 0.003, young: 0.05, middle: 0.8, old: 1}
female_share: 0.6
course: [hours, days]
findings:
  floaters: 0.96
  photopsia: 0.65
  weiss_ring: 0.5
  sudden_onset: 0.55
  high_myopia: 0.28
  monocular_symptoms: 0.2
  blurred_vision: 0.15
  eye_surgery: 0.1
  curtain_over_vision: 0.01
  vision_loss: 0.04
  eye_pain: 0.01
  detached_retina: 0.01
settled_by: [Dilated fundoscopy with scleral indentation]
treatments: [observation]
