# Model-written; not reviewed by a clinician.
name: Post-dural puncture headache
synonyms: [Post-lumbar puncture headache, Spinal headache, Low-pressure headache, Postdural puncture headache]
icd10cm: G97.1
urgency: urgent
department: neurology
summary: >-
  One to three days after a lumbar puncture or spinal or epidural anesthesia, often for childbirth, a young adult has a
  frontal or occipital headache that appears within minutes of sitting or standing and eases on lying flat. Neck
  stiffness, nausea, tinnitus and double vision may accompany it. Temperature is normal. MRI may show smooth dural
  enhancement and a sagging brain.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.3, young: 1, middle: 0.4, old: 0.1}
female_share: 0.75
course: [hours, days]
findings:
  headache: 0.99
  orthostatic_headache: 0.9
  lumbar_puncture_history: 0.8
  postpartum: 0.35
  bilateral_headache: 0.35
  occipital_headache: 0.35
  nausea: 0.5
  neck_stiffness: 0.3
  neck_pain: 0.25
  tinnitus: 0.2
  photophobia: 0.25
  diplopia: 0.06
  low_opening_pressure: 0.15
  meningeal_enhancement: 0.15
  tonsillar_descent: 0.08
  fever: 0.02
settled_by: [Clinical diagnosis, Brain MRI with contrast]
treatments: [supportive, interventional]
