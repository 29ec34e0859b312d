# Model-written; not reviewed by a clinician.
name: Essential tremor
synonyms: [Benign essential tremor, Familial tremor, Benign familial tremor]
icd10cm: G25.0
urgency: routine
department: neurology
summary: >-
  An adult has years of slowly worsening tremor of both hands when writing, drinking from a cup or holding the arms
  outstretched, absent at rest. The head or voice may shake. Stress and caffeine worsen it and a little alcohol improves
  it. A parent has the same tremor. Tone, gait, speed of movement and thyroid function are normal.
per_100k: 60
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.08, young: 0.2, middle: 0.5, old: 1}
female_share: 0.5
course: [months, years]
findings:
  tremor: 0.99
  action_tremor: 0.88
  alcohol_responsive: 0.5
  family_tremor: 0.55
  head_tremor: 0.3
  intention_tremor: 0.25
  emotional_stress: 0.2
  caffeine_excess: 0.08
  resting_tremor: 0.04
  bradykinesia: 0.01
  cogwheel_rigidity: 0.02
  ataxia: 0.02
  weight_loss: 0.01
  low_tsh: 0.003
settled_by: [Clinical diagnosis, TSH]
treatments: [medication, surgery]
