# Model-written; not reviewed by a clinician.
name: Rett syndrome
synonyms: [Rett disorder, MECP2-related Rett syndrome]
icd10cm: F84.2
urgency: routine
department: neurology
summary: >-
  A girl who developed normally for six to eighteen months loses speech, social interest and purposeful use of her
  hands, and begins constant hand wringing or mouthing. Head growth slows. She has an unsteady gait, spells of
  hyperventilation and breath holding, teeth grinding, seizures and later scoliosis. Testing shows an MECP2 mutation.
per_100k: 0.5
age: {newborn: 0, infant: 0.5, child: 1, teen: 0.04, young: 0.01, middle: 0, old: 0}
female_share: 0.98
course: [months]
findings:
  developmental_regression: 0.95
  hand_wringing: 0.92
  microcephaly: 0.68
  speech_delay: 0.72
  gait_disturbance: 0.68
  ataxia: 0.48
  seizure: 0.52
  repetitive_behaviours: 0.62
  poor_eye_contact: 0.42
  hyperventilation: 0.32
  bruxism: 0.25
  scoliosis: 0.25
  intellectual_disability: 0.55
  cherry_red_spot: 0.01
  macrocephaly: 0.01
  spasticity: 0.3
  dystonia: 0.3
settled_by: [MECP2 gene test]
treatments: [supportive, physiotherapy, medication]
