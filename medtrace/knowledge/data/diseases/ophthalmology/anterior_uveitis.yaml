# Model-written; not reviewed by a clinician.
name: Anterior uveitis
synonyms: [Iritis, Iridocyclitis, Acute anterior uveitis, Acute iritis]
icd10cm: H20.9
urgency: urgent
department: ophthalmology
implies: uveitis
summary: >-
  A young adult, often with HLA-B27 back pain, inflammatory bowel disease or sarcoidosis, has a few days of an aching
  red eye with marked photophobia, tearing and blurred vision. Redness is greatest around the limbus and the pupil is
  small or irregular; light in the other eye hurts. Slit-lamp examination shows cells and flare in the anterior chamber,
  keratic precipitates and sometimes a hypopyon.
per_100k: 30
age: {newborn: 0, infant: 0.005, child: 0.1, teen: 0.25, young: 1, middle: 0.9, old: 0.5}
female_share: 0.5
course: [days]
findings:
  eye_pain: 0.88
  red_eye: 0.92
  photophobia: 0.85
  blurred_vision: 0.6
  uveitis: 0.68
  ciliary_flush: 0.55
  miosis: 0.42
  irregular_pupil: 0.22
  lacrimation: 0.38
  hypopyon: 0.13
  vision_loss: 0.35
  hla_b27: 0.2
  back_pain: 0.2
  joint_pain: 0.2
  dx.ankylosing_spondylitis: 0.12
  purulent_eye_discharge: 0.005
  corneal_staining: 0.01
  itchy_eyes: 0.02
  floaters: 0.12
settled_by: [Slit-lamp examination, "HLA-B27, syphilis serology and chest X-ray if recurrent"]
treatments: [medication]
