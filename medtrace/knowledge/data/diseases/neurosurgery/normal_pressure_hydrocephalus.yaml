# Model-written; not reviewed by a clinician.
name: Normal pressure hydrocephalus
synonyms: [NPH, Hakim syndrome, Idiopathic normal pressure hydrocephalus, Normal-pressure hydrocephalus]
icd10cm: G91.2
urgency: routine
department: neurosurgery
is_a: hydrocephalus
summary: >-
  An older adult has months of a slow, broad-based, short-stepped gait with the feet seeming stuck to the floor, and
  falls, followed by urinary urgency and incontinence and by forgetfulness, apathy and mental slowing. Arm function and
  the optic discs are normal. Imaging shows ventricles enlarged out of proportion to the sulci. Opening pressure is
  normal, and walking improves after fluid is removed.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.005, middle: 0.1, old: 1}
female_share: 0.45
course: [months, years]
findings:
  gait_disturbance: 0.97
  magnetic_gait: 0.5
  ataxia: 0.6
  shuffling_gait: 0.45
  urinary_incontinence: 0.82
  urinary_urgency: 0.3
  cognitive_decline: 0.85
  memory_loss: 0.7
  recurrent_falls: 0.45
  ventriculomegaly: 0.7
  tap_test_response: 0.25
  avolition: 0.2
  low_cognitive_score: 0.35
  confusion: 0.25
  resting_tremor: 0.02
  papilloedema: 0.002
  headache: 0.03
  raised_opening_pressure: 0.005
settled_by: [Brain MRI or CT, Large-volume lumbar puncture with gait testing]
treatments: [surgery]
