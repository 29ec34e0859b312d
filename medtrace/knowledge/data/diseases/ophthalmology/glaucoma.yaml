# Model-written; not reviewed by a clinician.
name: Glaucoma
synonyms: [Secondary glaucoma, Neovascular glaucoma]
icd10cm: H40.9
urgency: routine
department: ophthalmology
term: known_glaucoma
summary: >-
  The eye pressure is raised and the optic disc cupped, and the visual field shrinks unnoticed. Drops are taken to lower
  the pressure.
per_100k: 40
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.53
course: [months, years]
findings:
  optic_disc_cupping: 0.8
  raised_iop: 0.7
  glaucoma_drops: 0.6
  peripheral_vision_loss: 0.4
  visual_field_defect: 0.55
  eye_pain: 0.06
settled_by: ['Tonometry, gonioscopy and visual fields']
treatments: [medication, surgery]
