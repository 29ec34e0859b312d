# Model-written; not reviewed by a clinician.
name: Posterior uveitis
synonyms: [Chorioretinitis, Choroiditis, Ocular toxoplasmosis, Toxoplasma chorioretinitis, Retinochoroiditis]
icd10cm: H30.90
urgency: urgent
department: ophthalmology
implies: chorioretinitis
summary: >-
  A young adult, sometimes with toxoplasmosis, sarcoidosis, syphilis or Behcet disease, has floaters, blurred vision and
  blind spots with little pain or redness. Examination shows cells and haze in the vitreous and a fluffy white-yellow
  retinal or choroidal lesion, often beside an old pigmented scar, with sheathed vessels and macular edema.
per_100k: 4
age: {newborn: 0.05, infant: 0.05, child: 0.25, teen: 0.5, young: 1, middle: 0.8, old: 0.4}
female_share: 0.52
course: [days, weeks]
findings:
  floaters: 0.75
  blurred_vision: 0.72
  vision_loss: 0.65
  chorioretinitis: 0.78
  vitritis: 0.62
  central_vision_loss: 0.22
  uveitis: 0.3
  toxoplasma_test: 0.22
  cat_exposure: 0.12
  macular_oedema: 0.18
  photophobia: 0.2
  painless_vision_loss: 0.25
  known_sarcoidosis: 0.07
  eye_pain: 0.12
  red_eye: 0.13
settled_by: [Dilated fundoscopy, "Toxoplasma, syphilis and tuberculosis tests"]
treatments: [medication, antibiotics]
