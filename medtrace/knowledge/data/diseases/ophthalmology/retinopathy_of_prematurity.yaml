# Model-written; not reviewed by a clinician.
name: Retinopathy of prematurity
synonyms: [Retrolental fibroplasia]
icd10cm: H35.109
urgency: urgent
department: ophthalmology
implies: known_retinopathy
summary: >-
  At screening, a very premature baby who needed oxygen has a ridge and abnormal vessels at the edge of the retina.
per_100k: 15
age: {newborn: 0.3, infant: 1, child: 0.1, teen: 0.005, young: 0, middle: 0, old: 0}
female_share: 0.47
course: [weeks]
findings:
  prematurity: 0.99
  low_birth_weight: 0.9
  retinal_neovascularisation: 0.45
  tortuous_retinal_veins: 0.35
  ventilated: 0.55
  leukocoria: 0.04
settled_by: [Dilated retinal examination]
treatments: [observation, interventional]
