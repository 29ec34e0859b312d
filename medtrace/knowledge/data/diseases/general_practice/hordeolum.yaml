# Model-written; not reviewed by a clinician.
name: Hordeolum
synonyms: [Stye, Sty, External hordeolum, Internal hordeolum]
icd10cm: H00.019
urgency: routine
department: general_practice
summary: >-
  Over a day or two a patient develops a painful, red, tender lump at the margin of one eyelid, pointing as a small
  yellow pustule at the base of a lash, with local swelling and watering. Vision, eye movements and the eye itself are
  normal, and there is no fever. It drains within a week.
per_100k: 300
age: {newborn: 0.01, infant: 0.1, child: 0.7, teen: 1, young: 1, middle: 0.7, old: 0.4}
female_share: 0.55
course: [days]
findings:
  tender_eyelid_nodule: 0.85
  eyelid_swelling: 0.72
  eyelid_erythema: 0.65
  eye_pain: 0.4
  pustules: 0.28
  lacrimation: 0.22
  gritty_eye: 0.18
  dx.blepharitis: 0.12
  fever: 0.01
  vision_loss: 0.003
  proptosis: 0.002
settled_by: [Clinical diagnosis]
treatments: [supportive, antibiotics]
