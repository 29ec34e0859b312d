# Model-written; not reviewed by a clinician.
name: Lumbar strain
synonyms: [Mechanical low back pain, Lumbosacral strain, Nonspecific low back pain, Back strain, Lumbar sprain, Low back
  strain, Lumbago]
labels: [Musculoskeletal back pain, Low back pain]
icd10cm: S39.012A
urgency: routine
by_exclusion: true
department: general_practice
summary: >-
  An otherwise well adult has aching low back pain that began after lifting, bending or twisting. It is worse with
  movement, eases with rest and does not travel below the knee. The paraspinal muscles are tender and tight, without
  midline tenderness. Strength, sensation, reflexes and bladder function are normal, and straight leg raising is
  negative.
per_100k: 2500
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.3, young: 1, middle: 1, old: 0.6}
female_share: 0.5
course: [days, weeks]
findings:
  low_back_pain: 0.97
  paraspinal_tenderness: 0.75
  physical_strain: 0.62
  pain_on_movement: 0.68
  relieved_by_rest: 0.45
  worse_with_activity: 0.4
  reduced_spinal_mobility: 0.35
  buttock_pain: 0.18
  sudden_onset: 0.3
  straight_leg_raise: 0.03
  radicular_leg_pain: 0.04
  spinal_tenderness: 0.06
  fever: 0.01
  leg_weakness: 0.01
  weight_loss: 0.01
  night_pain: 0.04
settled_by: [Clinical diagnosis]
treatments: [medication, physiotherapy, lifestyle]
