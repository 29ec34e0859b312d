# Model-written; not reviewed by a clinician.
name: Viral conjunctivitis
synonyms: [Adenoviral conjunctivitis, Epidemic keratoconjunctivitis, Acute hemorrhagic conjunctivitis,
  Acute follicular conjunctivitis]
icd10cm: B30.9
urgency: routine
department: general_practice
is_a: conjunctivitis_unspecified
summary: >-
  After a cold or contact with someone with a red eye, a patient has burning, gritty redness and watery discharge in one
  eye that spreads to the other within days, with slight morning crusting. The conjunctiva is diffusely pink with
  follicles inside the lower lid, and a preauricular node is tender. Runny nose, sore throat and low fever are common.
  Vision is normal.
per_100k: 700
age: {newborn: 0.03, infant: 0.4, child: 1, teen: 0.8, young: 0.8, middle: 0.5, old: 0.3}
female_share: 0.52
course: [days]
findings:
  red_eye: 0.97
  lacrimation: 0.82
  conjunctivitis: 0.4
  gritty_eye: 0.58
  eye_discharge: 0.5
  conjunctival_follicles: 0.35
  preauricular_node: 0.38
  recent_viral_illness: 0.42
  coryza: 0.42
  sore_throat: 0.3
  sick_contact: 0.42
  fever: 0.2
  eyelid_swelling: 0.2
  itchy_eyes: 0.22
  purulent_eye_discharge: 0.04
  vision_loss: 0.01
settled_by: [Clinical diagnosis]
treatments: [supportive]
