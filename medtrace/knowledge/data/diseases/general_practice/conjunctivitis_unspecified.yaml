# Model-written; not reviewed by a clinician.
name: Conjunctivitis
synonyms: [Pink eye, Acute conjunctivitis]
icd10cm: H10.9
urgency: routine
department: general_practice
implies: conjunctivitis
summary: >-
  One or both eyes are red, gritty and sticky. Vision is normal, and there is no real pain or dread of light.
per_100k: 300
age: {newborn: 0.1, infant: 0.8, child: 1, teen: 0.35, young: 0.2, middle: 0.1, old: 0.06}
female_share: 0.53
course: [days]
findings:
  red_eye: 0.95
  conjunctivitis: 0.85
  eye_discharge: 0.75
  gritty_eye: 0.5
  itchy_eyes: 0.35
  sick_contact: 0.25
  vision_loss: 0.01
  photophobia: 0.04
settled_by: [Examination of the eye]
treatments: [supportive, antibiotics]
