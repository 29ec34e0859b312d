# Model-written; not reviewed by a clinician.
name: Ankylosing spondylitis
synonyms: [Axial spondyloarthritis, Bechterew disease, Marie-Strumpell disease]
icd10cm: M45.9
urgency: routine
department: rheumatology
summary: >-
  A man under 40 has months of insidious low back and buttock pain with prolonged morning stiffness that improves with
  exercise, not rest, and wakes him at night. The sacroiliac joints are tender, and lumbar flexion and chest expansion
  are reduced. Heel pain and anterior uveitis occur. HLA-B27 is present and inflammatory markers are raised. Imaging
  shows bilateral sacroiliitis and later a fused bamboo spine.
per_100k: 9
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.35, young: 1, middle: 0.25, old: 0.03}
female_share: 0.28
course: [months, years]
findings:
  low_back_pain: 0.92
  morning_stiffness: 0.82
  improves_with_activity: 0.72
  night_pain: 0.42
  buttock_pain: 0.35
  sacroiliac_tenderness: 0.52
  reduced_spinal_mobility: 0.62
  reduced_chest_expansion: 0.28
  hip_pain: 0.28
  enthesitis: 0.28
  heel_pain: 0.22
  uveitis: 0.25
  red_eye: 0.14
  fatigue: 0.4
  relieved_by_nsaids: 0.38
  kyphosis: 0.15
  hla_b27: 0.88
  sacroiliitis: 0.86
  bamboo_spine: 0.38
  raised_esr: 0.62
  raised_crp: 0.6
  rheumatoid_factor: 0.02
  fever: 0.05
  joint_pain: 0.35
  eye_pain: 0.1
settled_by: [X-ray or MRI of the sacroiliac joints, HLA-B27]
treatments: [medication, immunotherapy, physiotherapy]
