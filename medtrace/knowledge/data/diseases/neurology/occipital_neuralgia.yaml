# Model-written; not reviewed by a clinician.
name: Occipital neuralgia
synonyms: [Cervicogenic headache]
icd10cm: M54.81
urgency: routine
department: neurology
implies: occipital_headache
summary: >-
  Pain shoots or spreads from the top of the neck over the back of the head, on one side. The nerve is tender, and a
  block relieves it.
per_100k: 15
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.7
course: [weeks, months]
findings:
  occipital_headache: 0.92
  neck_pain: 0.7
  unilateral_headache: 0.6
  point_tenderness: 0.55
  neuropathic_pain: 0.45
  fever: 0.01
  papilloedema: 0.01
settled_by: [Examination, Nerve block]
treatments: [medication, interventional, physiotherapy]
