# Model-written; not reviewed by a clinician.
name: Parkinson disease
synonyms: [Idiopathic Parkinson disease, Paralysis agitans, Parkinsons, Idiopathic parkinsonism, Primary parkinsonism]
icd10cm: G20.A1
urgency: routine
department: neurology
summary: >-
  An older adult has a slowly progressive pill-rolling tremor of one hand at rest that lessens with movement, with
  stiffness, slowness, a soft voice and small handwriting. The face is masked, tone is cogwheeling, and gait is stooped
  and shuffling with reduced arm swing and later falls. Constipation, loss of smell, depression and acting out dreams
  came earlier. Symptoms respond to levodopa.
per_100k: 35
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.25, old: 1}
female_share: 0.39
course: [months, years]
findings:
  resting_tremor: 0.8
  bradykinesia: 0.82
  cogwheel_rigidity: 0.68
  muscle_rigidity: 0.45
  shuffling_gait: 0.65
  masked_face: 0.6
  postural_instability: 0.3
  recurrent_falls: 0.25
  constipation: 0.3
  anosmia: 0.2
  dream_enactment: 0.18
  depressed_mood: 0.22
  levodopa: 0.15
  lewy_bodies: 0.08
  drooling: 0.1
  cognitive_decline: 0.15
  dopamine_blocker: 0.01
  vertical_gaze_palsy: 0.005
  dysmetria: 0.005
  babinski_sign: 0.01
  postural_drop: 0.25
  dysphagia: 0.2
  insomnia: 0.35
  anxiety: 0.3
  hallucinations: 0.1
  dystonia: 0.1
settled_by: [Clinical diagnosis, Levodopa trial, Dopamine transporter scan]
treatments: [medication, physiotherapy, surgery]
