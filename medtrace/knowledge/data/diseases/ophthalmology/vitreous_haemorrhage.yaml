# Model-written; not reviewed by a clinician.
name: Vitreous haemorrhage
synonyms: [Vitreous hemorrhage, Vitreous bleed]
icd10cm: H43.10
urgency: urgent
department: ophthalmology
summary: >-
  An adult with proliferative diabetic retinopathy, a retinal tear or eye trauma has sudden, painless floaters, cobwebs
  or a red haze in one eye that thickens into loss of vision, often worst on waking. The red reflex is reduced and the
  fundus cannot be seen, while the pupil reacts normally. Ultrasound shows mobile echoes in the vitreous with an
  attached retina.
per_100k: 7
age: {newborn: 0.01, infant: 0.02, child: 0.02, teen: 0.04, young: 0.25, middle: 0.9, old: 1}
female_share: 0.46
course: [hours, days]
findings:
  floaters: 0.75
  sudden_vision_loss: 0.6
  painless_vision_loss: 0.55
  vision_loss: 0.88
  abnormal_red_reflex: 0.65
  vitreous_blood: 0.5
  diabetes: 0.62
  dx.diabetic_retinopathy: 0.3
  retinal_neovascularisation: 0.2
  eye_trauma: 0.12
  blurred_vision: 0.35
  sudden_onset: 0.6
  eye_pain: 0.02
  rapd: 0.02
settled_by: [Dilated fundoscopy, Ocular ultrasound]
treatments: [observation, surgery]
