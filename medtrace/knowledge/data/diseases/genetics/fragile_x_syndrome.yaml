# Model-written; not reviewed by a clinician.
name: Fragile X syndrome
synonyms: [Martin-Bell syndrome, Fragile X, FMR1 full mutation]
icd10cm: Q99.2
urgency: routine
department: genetics
summary: >-
  A boy has speech delay, intellectual disability, hyperactivity, gaze avoidance and hand flapping; male relatives on
  his mother's side have learning problems. He has a long narrow face, prominent forehead and jaw, large protruding
  ears, a high palate, lax joints and, after puberty, large testes. Mitral valve prolapse may be heard. Testing shows
  over 200 CGG repeats in FMR1.
per_100k: 1.5
age: {newborn: 0, infant: 0.12, child: 1, teen: 0.55, young: 0.1, middle: 0.01, old: 0}
female_share: 0.18
course: [years]
findings:
  intellectual_disability: 0.85
  developmental_delay: 0.82
  speech_delay: 0.68
  long_face: 0.78
  large_ears: 0.8
  macroorchidism: 0.58
  hyperactivity: 0.52
  inattention: 0.48
  poor_eye_contact: 0.52
  repetitive_behaviours: 0.42
  joint_hypermobility: 0.38
  high_arched_palate: 0.3
  macrocephaly: 0.28
  frontal_bossing: 0.28
  family_intellectual_disability: 0.32
  affected_male_relatives: 0.28
  systolic_click: 0.15
  cgg_repeat: 0.98
  microcephaly: 0.01
  strabismus: 0.18
  hypotonia: 0.4
  seizure: 0.14
  shyness: 0.45
settled_by: [FMR1 repeat analysis]
treatments: [supportive, psychotherapy]
