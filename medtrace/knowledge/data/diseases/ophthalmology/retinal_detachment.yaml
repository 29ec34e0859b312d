# Model-written; not reviewed by a clinician.
name: Retinal detachment
synonyms: [Rhegmatogenous retinal detachment, Detached retina, Tractional retinal detachment]
icd10cm: H33.20
urgency: emergency
department: ophthalmology
summary: >-
  A myopic or older adult, sometimes after cataract surgery or eye trauma, sees flashes of light and a sudden shower of
  floaters in one eye, then a dark curtain spreading from the periphery, without pain. Acuity falls if the macula is
  involved. The eye is white. Fundoscopy shows gray, wrinkled, elevated retina with a tear, and pigment in the vitreous.
per_100k: 14
age: {newborn: 0.005, infant: 0.005, child: 0.02, teen: 0.06, young: 0.22, middle: 0.9, old: 1}
female_share: 0.42
course: [hours, days]
findings:
  floaters: 0.75
  photopsia: 0.72
  curtain_over_vision: 0.68
  vision_loss: 0.85
  sudden_vision_loss: 0.45
  painless_vision_loss: 0.45
  detached_retina: 0.62
  visual_field_defect: 0.35
  high_myopia: 0.35
  eye_surgery: 0.22
  eye_trauma: 0.12
  rapd: 0.18
  monocular_symptoms: 0.25
  sudden_onset: 0.55
  abnormal_red_reflex: 0.12
  eye_pain: 0.02
  red_eye: 0.02
settled_by: [Dilated fundoscopy, Ocular ultrasound]
treatments: [surgery]
