# Model-written; not reviewed by a clinician.
name: Retinoblastoma
synonyms: [Retinal blastoma, Hereditary retinoblastoma, Bilateral retinoblastoma]
icd10cm: C69.20
urgency: urgent
department: ophthalmology
summary: >-
  Parents of a child under three notice a white pupil in flash photographs or a turned eye. The red reflex is absent and
  vision in that eye is poor. Fundoscopy shows a chalky white retinal mass, and ultrasound shows calcification within
  it. Heritable cases are bilateral, with a relative who lost an eye or had osteosarcoma. Histology shows small blue
  cells in rosettes.
per_100k: 0.15
age: {newborn: 0.15, infant: 1, child: 0.4, teen: 0.002, young: 0, middle: 0, old: 0}
female_share: 0.49
course: [weeks, months]
findings:
  leukocoria: 0.9
  abnormal_red_reflex: 0.93
  strabismus: 0.42
  intraocular_mass: 0.62
  vision_loss: 0.32
  family_cancer: 0.2
  red_eye: 0.1
  small_round_blue_cells: 0.12
  proptosis: 0.05
  detached_retina: 0.1
  lens_opacity: 0.01
  fever: 0.01
settled_by: [Fundoscopy under anaesthesia, Ocular ultrasound and orbital MRI, RB1 gene test]
treatments: [chemotherapy, surgery, radiotherapy]
