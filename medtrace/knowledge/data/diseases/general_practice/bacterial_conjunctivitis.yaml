# Model-written; not reviewed by a clinician.
name: Bacterial conjunctivitis
synonyms: [Acute bacterial conjunctivitis, Purulent conjunctivitis, Mucopurulent conjunctivitis,
  Gonococcal conjunctivitis]
icd10cm: H10.029
urgency: routine
department: general_practice
is_a: conjunctivitis_unspecified
summary: >-
  A child or adult has a red, gritty eye with thick yellow-green discharge that returns within minutes of wiping and
  glues the lids shut on waking. It begins in one eye and may spread to the other. The conjunctiva is diffusely injected
  and the lids mildly swollen. Vision, pupils and the cornea are normal. Children may have an ear infection as well.
per_100k: 600
age: {newborn: 0.3, infant: 0.9, child: 1, teen: 0.35, young: 0.3, middle: 0.2, old: 0.22}
female_share: 0.52
course: [days]
findings:
  red_eye: 0.95
  purulent_eye_discharge: 0.88
  conjunctivitis: 0.4
  gritty_eye: 0.45
  lid_margin_crusting: 0.4
  eyelid_swelling: 0.28
  sick_contact: 0.28
  chemosis: 0.12
  contact_lens_use: 0.08
  ear_pain: 0.08
  itchy_eyes: 0.12
  vision_loss: 0.01
  photophobia: 0.04
  corneal_staining: 0.005
settled_by: [Clinical diagnosis, Swab culture if severe]
treatments: [antibiotics]
