# Model-written; not reviewed by a clinician.
name: Angelman syndrome
synonyms: [Happy puppet syndrome]
icd10cm: Q93.51
urgency: routine
department: genetics
summary: >-
  A young child has severe developmental delay with almost no speech, a happy excitable manner with frequent unprovoked
  laughter, hand flapping and fascination with water. The gait is wide-based and jerky, the head is small, the mouth
  wide with a protruding tongue, and there are seizures and poor sleep. Testing shows loss of maternal UBE3A at
  15q11-q13.
per_100k: 0.5
age: {newborn: 0, infant: 0.3, child: 1, teen: 0.12, young: 0.02, middle: 0, old: 0}
female_share: 0.5
course: [months, years]
findings:
  happy_demeanour: 0.88
  inappropriate_laughter: 0.82
  developmental_delay: 0.96
  speech_delay: 0.88
  intellectual_disability: 0.85
  ataxia: 0.8
  seizure: 0.78
  microcephaly: 0.62
  repetitive_behaviours: 0.52
  hyperactivity: 0.42
  insomnia: 0.35
  protruding_tongue: 0.28
  fair_complexion: 0.28
  hypotonia: 0.32
  deletion_15q: 0.9
  developmental_regression: 0.03
  strabismus: 0.4
  hypopigmentation: 0.4
  motor_delay: 0.85
  scoliosis: 0.2
settled_by: [DNA methylation analysis of 15q11-q13, UBE3A sequencing]
treatments: [supportive, medication]
