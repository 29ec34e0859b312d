# Model-written; not reviewed by a clinician.
name: Subconjunctival haemorrhage
synonyms: [Subconjunctival hemorrhage, Conjunctival hemorrhage, Hyposphagma]
icd10cm: H11.30
urgency: routine
department: general_practice
implies: subconjunctival_blood
summary: >-
  After coughing, vomiting, straining or rubbing the eye, often with hypertension or an anticoagulant, a patient notices
  a flat, sharply outlined, bright red patch on the white of one eye. There is no pain, discharge or change in vision.
  The cornea and pupil are normal, and the blood clears in two weeks.
per_100k: 200
age: {newborn: 0.3, infant: 0.05, child: 0.12, teen: 0.2, young: 0.4, middle: 0.7, old: 1}
female_share: 0.52
course: [hours, days]
findings:
  subconjunctival_blood: 0.85
  red_eye: 0.97
  sudden_onset: 0.45
  cough: 0.25
  vomiting: 0.12
  physical_strain: 0.15
  hypertension: 0.38
  anticoagulant_use: 0.18
  aspirin: 0.15
  eye_trauma: 0.12
  eye_pain: 0.03
  vision_loss: 0.003
  eye_discharge: 0.005
  photophobia: 0.005
settled_by: [Clinical diagnosis, Blood pressure]
treatments: [observation]
