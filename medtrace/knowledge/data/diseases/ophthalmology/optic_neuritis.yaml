# Model-written; not reviewed by a clinician.
name: Optic neuritis
synonyms: [Retrobulbar neuritis, Demyelinating optic neuritis, Retrobulbar optic neuritis, Acute optic neuritis]
icd10cm: H46.9
urgency: urgent
department: ophthalmology
summary: >-
  A young woman loses vision in one eye over hours to days, with an ache that is worse on moving the eye, washed-out
  colors and a central blind spot. Heat may worsen it. There is reduced acuity and a relative afferent pupillary defect;
  the disc is normal or mildly swollen and the eye is white. MRI shows an enhancing optic nerve, often with
  periventricular plaques.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.3, young: 1, middle: 0.35, old: 0.03}
female_share: 0.74
course: [days]
findings:
  vision_loss: 0.92
  eye_movement_pain: 0.8
  eye_pain: 0.88
  rapd: 0.78
  colour_vision_loss: 0.62
  central_vision_loss: 0.48
  blurred_vision: 0.55
  monocular_symptoms: 0.35
  papilloedema: 0.3
  optic_nerve_enhancement: 0.3
  demyelinating_plaques: 0.22
  relapsing_deficits: 0.15
  dx.multiple_sclerosis: 0.15
  heat_worsening: 0.12
  periorbital_pain: 0.2
  red_eye: 0.02
  fever: 0.01
  raised_iop: 0.003
settled_by: [MRI of orbits and brain with contrast, "Pupil, colour and field testing"]
treatments: [medication]
