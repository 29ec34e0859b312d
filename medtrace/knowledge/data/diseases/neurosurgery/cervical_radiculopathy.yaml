# Model-written; not reviewed by a clinician.
name: Cervical radiculopathy
synonyms: [Cervical disc herniation, Cervical nerve root compression, Herniated cervical disc, Cervical spondylotic
  radiculopathy, C6 radiculopathy, C7 radiculopathy, Cervical herniated nucleus pulposus, Cervical spondylosis with
  radiculopathy, Cervical radiculitis, C5 radiculopathy, C8 radiculopathy]
icd10cm: M54.12
urgency: routine
department: neurosurgery
summary: >-
  A middle-aged adult has neck pain that shoots into one shoulder and down the arm, with tingling and numbness in
  particular fingers. Extending and turning the neck to that side reproduces it, and resting the hand on the head
  relieves it. One muscle group is weak with a reduced biceps or triceps reflex. MRI shows a disc herniation or
  osteophyte narrowing the foramen.
per_100k: 85
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.4, middle: 1, old: 0.6}
female_share: 0.42
course: [days, weeks]
findings:
  neck_pain: 0.9
  radicular_arm_pain: 0.72
  arm_pain: 0.62
  radiation_to_arm_or_jaw: 0.45
  hand_numbness: 0.68
  paraesthesia: 0.65
  arm_weakness: 0.45
  hyporeflexia: 0.48
  dermatomal_numbness: 0.3
  shoulder_pain: 0.38
  neuropathic_pain: 0.3
  osteophytes: 0.25
  median_numbness: 0.18
  reduced_range_of_motion: 0.25
  babinski_sign: 0.005
  gait_disturbance: 0.01
  fever: 0.005
settled_by: [Cervical spine MRI, EMG]
treatments: [physiotherapy, medication, surgery]
