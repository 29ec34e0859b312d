# Model-written; not reviewed by a clinician.
name: Congenital glaucoma
synonyms: [Primary congenital glaucoma, Infantile glaucoma]
icd10cm: Q15.0
urgency: urgent
department: ophthalmology
implies: known_glaucoma
is_a: glaucoma
summary: >-
  An infant has constant tearing, dislike of light and squeezing of the eyelids. One or both eyes look large, with an
  enlarged, cloudy cornea and fine horizontal breaks in its inner layer. Intraocular pressure is raised and the optic
  disc is cupped. There is no discharge. Parents may be related, or the child may have a facial port-wine stain.
per_100k: 0.15
age: {newborn: 0.8, infant: 1, child: 0.06, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.38
course: [weeks, months]
findings:
  lacrimation: 0.82
  photophobia: 0.78
  enlarged_cornea: 0.8
  corneal_clouding: 0.72
  raised_iop: 0.62
  optic_disc_cupping: 0.35
  dystonia: 0.2
  irritability: 0.3
  red_eye: 0.2
  consanguinity: 0.12
  port_wine_stain: 0.06
  purulent_eye_discharge: 0.01
settled_by: [Tonometry and corneal measurement under anaesthesia]
treatments: [surgery]
