# Model-written; not reviewed by a clinician.
name: Cervical dystonia
synonyms: [Spasmodic torticollis]
icd10cm: G24.3
urgency: routine
department: neurology
implies: torticollis
summary: >-
  A middle-aged woman has months of involuntary pulling and turning of the head to one side, with neck pain and
  sometimes a jerky head tremor. It worsens with stress and walking, disappears in sleep and eases when she lightly
  touches her chin. One sternocleidomastoid is tight and hypertrophied. The rest of the examination and imaging are
  normal.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.05, young: 0.5, middle: 1, old: 0.5}
female_share: 0.68
course: [months, years]
findings:
  torticollis: 0.9
  dystonia: 0.55
  neck_pain: 0.7
  sensory_trick: 0.45
  head_tremor: 0.3
  involuntary_movements: 0.65
  muscle_cramps: 0.35
  neck_stiffness: 0.3
  emotional_stress: 0.2
  dopamine_blocker: 0.02
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication, physiotherapy]
