# Model-written; not reviewed by a clinician.
name: Spinal cord compression
synonyms: [Metastatic spinal cord compression, Malignant spinal cord compression, Epidural spinal cord compression,
  Epidural metastasis, Compressive myelopathy, MSCC]
icd10cm: G95.20
urgency: emergency
department: neurosurgery
summary: >-
  A patient with prostate, breast or lung cancer or myeloma has weeks of worsening thoracic back pain, worse at night
  and lying down, then weakness and numbness of both legs, difficulty walking and urinary retention. There is focal
  spinal tenderness, a sensory level, brisk leg reflexes and extensor plantars. MRI shows vertebral metastases with an
  epidural mass compressing the cord.
per_100k: 7
age: {newborn: 0, infant: 0.005, child: 0.01, teen: 0.02, young: 0.08, middle: 0.6, old: 1}
female_share: 0.42
course: [days, weeks]
findings:
  back_pain: 0.92
  cancer: 0.75
  leg_weakness: 0.82
  paraparesis: 0.58
  sensory_level: 0.42
  numbness: 0.62
  urinary_retention: 0.38
  urinary_incontinence: 0.28
  hyperreflexia: 0.58
  babinski_sign: 0.5
  spinal_tenderness: 0.55
  night_pain: 0.42
  gait_disturbance: 0.5
  weight_loss: 0.35
  cord_compression_seen: 0.55
  vertebral_collapse: 0.22
  lytic_bone_lesion: 0.18
  reduced_anal_tone: 0.18
  fever: 0.03
settled_by: [Emergency whole-spine MRI]
treatments: [medication, radiotherapy, surgery]
