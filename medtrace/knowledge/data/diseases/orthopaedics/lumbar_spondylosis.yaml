# Model-written; not reviewed by a clinician.
name: Lumbar spondylosis
synonyms: [Lumbar degenerative disc disease, Lumbosacral spondylosis, Lumbar facet arthropathy, Lumbar facet syndrome,
  Lumbar disc degeneration, Lumbar facet joint syndrome, Degenerative lumbar spine disease]
icd10cm: M47.816
urgency: routine
department: orthopaedics
implies: degenerative_change
summary: >-
  A middle-aged or older adult has chronic aching low back pain and stiffness, worse with activity, standing or
  extension, spreading to the buttocks. Strength and reflexes are normal. Imaging shows disc narrowing, osteophytes and
  facet arthropathy.
per_100k: 700
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.53
course: [months, years]
findings:
  low_back_pain: 0.98
  degenerative_change: 0.8
  worse_with_activity: 0.55
  paraspinal_tenderness: 0.45
  reduced_spinal_mobility: 0.45
  pain_on_back_extension: 0.4
  buttock_pain: 0.35
  osteophytes: 0.35
  disc_protrusion: 0.35
  radicular_leg_pain: 0.2
  leg_weakness: 0.04
  fever: 0.01
settled_by: [Examination, Lumbar X-ray or MRI]
treatments: [physiotherapy, medication, interventional]
