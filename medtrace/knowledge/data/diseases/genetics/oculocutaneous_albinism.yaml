# Model-written; not reviewed by a clinician.
name: Oculocutaneous albinism
synonyms: [Tyrosinase-negative albinism, Tyrosinase deficiency]
icd10cm: E70.329
urgency: routine
department: genetics
summary: >-
  An infant has had very pale skin, white or light yellow hair and pale blue or pink translucent irises from birth, much
  lighter than the rest of the family. There is nystagmus, photophobia, strabismus and poor visual acuity with foveal
  hypoplasia. The skin burns easily. Development is normal, and melanocytes are present in normal numbers.
per_100k: 0.15
age: {newborn: 1, infant: 1, child: 0.3, teen: 0.05, young: 0.02, middle: 0.005, old: 0.002}
female_share: 0.5
course: [months, years]
findings:
  hypopigmentation: 0.95
  fair_complexion: 0.8
  iris_transillumination: 0.8
  nystagmus: 0.85
  photophobia: 0.75
  vision_loss: 0.7
  strabismus: 0.5
  photosensitivity: 0.55
  present_from_birth: 0.75
  fair_skin: 0.6
  consanguinity: 0.2
  family_similar_illness: 0.25
  recurrent_infections: 0.02
  developmental_delay: 0.03
  depigmented_patches: 0.03
settled_by: [Eye examination, Genetic testing]
treatments: [supportive, lifestyle]
