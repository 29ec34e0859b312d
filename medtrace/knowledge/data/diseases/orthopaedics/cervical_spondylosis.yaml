# Model-written; not reviewed by a clinician.
name: Cervical spondylosis
synonyms: [Cervical osteoarthritis, Cervical degenerative disc disease, Cervical foraminal stenosis]
icd10cm: M47.812
urgency: routine
department: orthopaedics
summary: >-
  An older adult has long-standing neck pain and stiffness, worse with movement and spreading to the shoulders or the
  back of the head. Neck movement is reduced, but strength, reflexes and gait are normal. Radiographs show narrowed
  discs and osteophytes.
per_100k: 300
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.1, middle: 0.8, old: 1}
female_share: 0.52
course: [months, years]
findings:
  neck_pain: 0.96
  reduced_range_of_motion: 0.65
  worse_with_activity: 0.5
  paraspinal_tenderness: 0.42
  occipital_headache: 0.25
  shoulder_pain: 0.3
  joint_crepitus: 0.25
  osteophytes: 0.9
  joint_space_narrowing: 0.65
  hyperreflexia: 0.02
  arm_weakness: 0.02
settled_by: [Clinical diagnosis, X-rays of the cervical spine]
treatments: [physiotherapy, medication]
