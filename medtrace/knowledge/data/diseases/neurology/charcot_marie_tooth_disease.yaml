# Model-written; not reviewed by a clinician.
name: Charcot-Marie-Tooth disease
synonyms: [Hereditary motor and sensory neuropathy, Peroneal muscular atrophy, CMT, Hereditary sensorimotor neuropathy]
icd10cm: G60.0
urgency: routine
department: neurology
summary: >-
  A child or young adult has years of clumsy running, tripping and ankle sprains. There are high-arched feet with hammer
  toes, bilateral foot drop with a high-stepping gait, and wasted calves like inverted bottles; the hands weaken later.
  Ankle reflexes are absent and distal vibration sense is reduced. A parent has similar feet. Nerve conduction is
  uniformly slow, and PMP22 is duplicated.
per_100k: 1.5
age: {newborn: 0, infant: 0.02, child: 0.7, teen: 1, young: 0.5, middle: 0.2, old: 0.06}
female_share: 0.48
course: [years]
findings:
  pes_cavus: 0.85
  foot_drop: 0.7
  distal_weakness: 0.62
  muscle_atrophy: 0.65
  hyporeflexia: 0.82
  absent_ankle_reflex: 0.42
  stocking_glove: 0.48
  proprioception_loss: 0.42
  recurrent_falls: 0.45
  gait_disturbance: 0.65
  family_similar_illness: 0.5
  demyelinating_ncs: 0.42
  hand_weakness: 0.28
  scoliosis: 0.2
  thickened_nerves: 0.1
  babinski_sign: 0.01
  dysarthria: 0.01
settled_by: [Nerve conduction studies, PMP22 and related gene tests]
treatments: [physiotherapy, supportive]
