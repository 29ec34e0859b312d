# Model-written; not reviewed by a clinician.
name: Cervical spondylotic myelopathy
synonyms: [Cervical myelopathy, Degenerative cervical myelopathy, Cervical spinal stenosis, Cervical spondylosis with
  myelopathy, Cervical myeloradiculopathy, Cervical spinal cord compression, Cervical disc herniation with myelopathy]
icd10cm: M47.12
urgency: urgent
department: neurosurgery
summary: >-
  An older adult has months of neck stiffness and pain, numb clumsy hands with trouble buttoning and writing, and a
  stiff, unsteady gait, later with urinary urgency. The hand muscles are weak and wasted while the legs are spastic,
  with brisk reflexes, Hoffmann sign and extensor plantars. Neck flexion may cause electric shocks. MRI shows
  osteophytes and discs narrowing the cervical canal with cord signal change.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.06, middle: 0.7, old: 1}
female_share: 0.38
course: [months, years]
findings:
  neck_pain: 0.68
  hand_numbness: 0.7
  hand_weakness: 0.65
  gait_disturbance: 0.75
  ataxia: 0.45
  hyperreflexia: 0.82
  babinski_sign: 0.5
  spasticity: 0.42
  clonus: 0.2
  hand_wasting: 0.25
  leg_weakness: 0.38
  proprioception_loss: 0.3
  lhermitte_sign: 0.18
  urinary_urgency: 0.2
  cord_compression_seen: 0.55
  osteophytes: 0.35
  cord_lesion: 0.22
  tongue_fasciculations: 0.002
  dysarthria: 0.005
settled_by: [Cervical spine MRI]
treatments: [surgery, physiotherapy]
