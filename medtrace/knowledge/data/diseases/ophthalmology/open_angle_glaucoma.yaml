# Model-written; not reviewed by a clinician.
name: Open-angle glaucoma
synonyms: [Primary open-angle glaucoma, Chronic open-angle glaucoma, Chronic simple glaucoma, Normal-tension glaucoma,
  POAG]
icd10cm: H40.10X0
urgency: routine
department: ophthalmology
implies: known_glaucoma
is_a: glaucoma
summary: >-
  An older adult, often Black, myopic, diabetic or with an affected relative, has painless, very gradual loss of
  peripheral vision in both eyes, progressing to tunnel vision with central acuity spared until late. The eyes are
  white. Intraocular pressure is raised, the angle is open, and the optic discs are cupped with a thin rim. Perimetry
  shows arcuate defects.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0, teen: 0.003, young: 0.04, middle: 0.4, old: 1}
female_share: 0.5
course: [months, years]
findings:
  optic_disc_cupping: 0.85
  raised_iop: 0.72
  peripheral_vision_loss: 0.72
  gradual_vision_loss: 0.5
  painless_vision_loss: 0.25
  african_ancestry: 0.25
  family_vision_loss: 0.18
  diabetes: 0.28
  hypertension: 0.45
  high_myopia: 0.18
  corticosteroid: 0.07
  glare: 0.12
  eye_pain: 0.02
  red_eye: 0.02
  sudden_onset: 0.01
settled_by: [Tonometry, Optic disc examination with OCT, Visual fields]
treatments: [medication, surgery]
