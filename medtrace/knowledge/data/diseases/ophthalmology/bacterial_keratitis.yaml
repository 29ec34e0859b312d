# Model-written; not reviewed by a clinician.
name: Bacterial keratitis
synonyms: [Corneal ulcer, Microbial keratitis, Pseudomonas keratitis, Contact lens keratitis, Bacterial corneal ulcer]
icd10cm: H16.009
urgency: emergency
department: ophthalmology
implies: known_keratitis
summary: >-
  A contact lens wearer who sleeps in the lenses, or someone with a recent corneal scratch, has a rapidly worsening,
  painful red eye with photophobia, discharge and blurred vision. There is a round white corneal infiltrate with an
  overlying epithelial defect that stains with fluorescein, surrounding haze, ciliary flush and sometimes a hypopyon.
  Scrapings often grow Pseudomonas or staphylococci.
per_100k: 20
age: {newborn: 0.01, infant: 0.02, child: 0.08, teen: 0.5, young: 1, middle: 0.6, old: 0.55}
female_share: 0.52
course: [hours, days]
findings:
  eye_pain: 0.93
  red_eye: 0.95
  corneal_infiltrate: 0.8
  contact_lens_use: 0.68
  photophobia: 0.68
  blurred_vision: 0.55
  vision_loss: 0.52
  corneal_staining: 0.55
  purulent_eye_discharge: 0.42
  corneal_clouding: 0.42
  hypopyon: 0.25
  gritty_eye: 0.42
  lacrimation: 0.42
  ciliary_flush: 0.22
  pseudomonas: 0.15
  eye_trauma: 0.13
  dendritic_ulcer: 0.003
settled_by: [Slit-lamp examination with fluorescein, Corneal scraping and culture]
treatments: [antibiotics]
