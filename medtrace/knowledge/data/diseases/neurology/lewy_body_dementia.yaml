# Model-written; not reviewed by a clinician.
name: Dementia with Lewy bodies
synonyms: [Lewy body dementia, Lewy body disease, Diffuse Lewy body disease, Neurocognitive disorder with Lewy bodies,
  DLB]
icd10cm: G31.83
urgency: routine
department: neurology
is_a: dementia_syndrome
summary: >-
  An older man has progressive cognitive decline with marked fluctuations in attention and alertness and recurrent,
  well-formed visual hallucinations of people or animals. Slowness, rigidity and a shuffling gait appear with or after
  the cognitive change. He has acted out dreams for years, and has falls, faints and severe reactions to antipsychotics.
  Histology shows cortical alpha-synuclein inclusions.
per_100k: 18
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0, middle: 0.06, old: 1}
female_share: 0.38
course: [months, years]
findings:
  cognitive_decline: 0.95
  memory_loss: 0.7
  visual_hallucinations: 0.82
  fluctuating_cognition: 0.6
  parkinsonism: 0.75
  bradykinesia: 0.45
  cogwheel_rigidity: 0.35
  muscle_rigidity: 0.3
  shuffling_gait: 0.4
  resting_tremor: 0.22
  dream_enactment: 0.4
  recurrent_falls: 0.35
  confusion: 0.5
  daytime_sleepiness: 0.25
  staring_spells: 0.15
  postural_drop: 0.15
  getting_lost: 0.25
  low_cognitive_score: 0.4
  lewy_bodies: 0.1
  delusions: 0.2
  fever: 0.01
  syncope: 0.2
  masked_face: 0.42
settled_by: [Clinical diagnosis, Dopamine transporter scan]
treatments: [medication, supportive]
