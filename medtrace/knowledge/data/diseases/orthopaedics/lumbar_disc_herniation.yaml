# Model-written; not reviewed by a clinician.
name: Lumbar disc herniation
synonyms: [Herniated nucleus pulposus, Herniated lumbar disc, Lumbar radiculopathy, Prolapsed intervertebral disc,
  Lumbosacral radiculopathy, L5 radiculopathy, S1 radiculopathy, Sciatica, Lumbar disc prolapse, Lumbar herniated
  nucleus pulposus, Lumbosacral radiculitis, Lumbar radiculitis, L4 radiculopathy, Slipped disc]
icd10cm: M51.16
urgency: routine
department: orthopaedics
summary: >-
  An adult of 30 to 50 has sudden low back pain after lifting, with sharp, electric pain shooting through the buttock
  and down one leg to the foot, worse with sitting, coughing or bending. Straight leg raising reproduces it. There may
  be dermatomal numbness, weak dorsiflexion or plantar flexion, or a lost ankle reflex. Bladder function is normal. MRI
  shows a posterolateral disc protrusion compressing a root.
per_100k: 350
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.06, young: 0.9, middle: 1, old: 0.45}
female_share: 0.42
course: [days, weeks]
findings:
  low_back_pain: 0.88
  radicular_leg_pain: 0.9
  straight_leg_raise: 0.8
  lower_limb_pain: 0.6
  physical_strain: 0.48
  dermatomal_numbness: 0.42
  paraesthesia: 0.48
  numbness: 0.45
  buttock_pain: 0.35
  leg_weakness: 0.28
  foot_drop: 0.14
  absent_ankle_reflex: 0.28
  paraspinal_tenderness: 0.28
  sudden_onset: 0.35
  disc_protrusion: 0.92
  saddle_anaesthesia: 0.01
  urinary_retention: 0.01
  fever: 0.01
settled_by: [MRI of the lumbar spine, Straight leg raise test]
treatments: [medication, physiotherapy, surgery]
