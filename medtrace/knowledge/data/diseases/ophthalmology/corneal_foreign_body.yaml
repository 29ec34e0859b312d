# Model-written; not reviewed by a clinician.
name: Corneal foreign body
synonyms: [Metallic corneal foreign body, Foreign body in the eye]
icd10cm: T15.00XA
urgency: urgent
department: ophthalmology
summary: >-
  A man who was grinding or drilling metal without goggles has sudden pain, tearing, redness and a feeling of something
  in one eye. A small dark particle is embedded in the cornea, often with a rust ring and fluorescein staining around
  it. Vision is nearly normal, the pupil is round and there is no aqueous leak.
per_100k: 150
age: {newborn: 0, infant: 0.02, child: 0.15, teen: 0.35, young: 1, middle: 0.8, old: 0.2}
female_share: 0.12
course: [hours, days]
findings:
  corneal_foreign_body_seen: 0.92
  gritty_eye: 0.88
  eye_pain: 0.85
  red_eye: 0.85
  lacrimation: 0.75
  photophobia: 0.5
  monocular_symptoms: 0.8
  eye_trauma: 0.6
  metal_work: 0.45
  construction_work: 0.2
  corneal_staining: 0.65
  sudden_onset: 0.55
  blurred_vision: 0.25
  globe_rupture_signs: 0.01
  purulent_eye_discharge: 0.03
settled_by: [Slit-lamp examination with fluorescein and lid eversion]
treatments: [interventional, antibiotics]
