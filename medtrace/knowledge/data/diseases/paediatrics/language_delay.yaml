# Model-written; not reviewed by a clinician.
name: Speech and language delay
synonyms: [Speech delay, Language delay, Developmental language disorder, Expressive language disorder, Articulation
  disorder]
icd10cm: F80.9
urgency: routine
department: paediatrics
implies: speech_delay
summary: >-
  A toddler has few words or unclear speech, but understands, points, plays and moves as others do. Hearing is normal.
per_100k: 250
age: {newborn: 0.02, infant: 0.6, child: 1, teen: 0.1, young: 0.005, middle: 0.002, old: 0.002}
female_share: 0.3
course: [months, years]
findings:
  speech_delay: 0.98
  recurrent_ear_infections: 0.2
  motor_delay: 0.05
  poor_eye_contact: 0.03
  repetitive_behaviours: 0.03
  developmental_regression: 0.01
settled_by: [Hearing test, Speech and language assessment]
treatments: [supportive]
