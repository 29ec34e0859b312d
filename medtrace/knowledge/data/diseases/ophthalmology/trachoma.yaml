# Model-written; not reviewed by a clinician.
name: Trachoma
synonyms: [Chlamydial trachoma, Granular conjunctivitis, Trachomatous trichiasis]
icd10cm: A71.9
urgency: routine
department: ophthalmology
summary: >-
  A child from a poor, crowded, dry region of Africa or Asia has repeated red, irritated eyes with mucopurulent
  discharge and pale follicles under the upper lid. After years, the lid is scarred and turned inward, with lashes
  rubbing the cornea, vessels growing over it and corneal opacity that causes blindness.
per_100k: 0.3
age: {newborn: 0, infant: 0.2, child: 1, teen: 0.5, young: 0.5, middle: 0.6, old: 0.6}
female_share: 0.6
course: [months, years]
findings:
  red_eye: 0.75
  conjunctival_follicles: 0.62
  trichiasis: 0.58
  eye_discharge: 0.52
  gritty_eye: 0.48
  corneal_clouding: 0.35
  vision_loss: 0.38
  africa_exposure: 0.45
  immigrant: 0.45
  poor_sanitation: 0.28
  photophobia: 0.25
  lacrimation: 0.35
  chlamydia_test: 0.18
settled_by: [Examination of the everted upper lid, Chlamydia PCR]
treatments: [antibiotics, surgery]
