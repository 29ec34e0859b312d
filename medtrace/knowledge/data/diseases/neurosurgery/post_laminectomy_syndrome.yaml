# Model-written; not reviewed by a clinician.
name: Post-laminectomy syndrome
synonyms: [Failed back surgery syndrome, Failed back syndrome, Postlaminectomy syndrome]
icd10cm: M96.1
urgency: routine
department: neurosurgery
summary: >-
  Back and leg pain persist or return months after lumbar laminectomy or fusion, despite opioids, injections and
  therapy. MRI shows postoperative scar without a new compressive lesion.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.52
course: [months, years]
findings:
  low_back_pain: 0.97
  recent_surgery: 0.45
  radicular_leg_pain: 0.7
  neuropathic_pain: 0.4
  numbness: 0.4
  opioid: 0.55
  gabapentinoid: 0.4
  reduced_spinal_mobility: 0.5
  degenerative_change: 0.5
  fever: 0.01
settled_by: [Lumbar MRI with contrast]
treatments: [physiotherapy, medication, interventional]
