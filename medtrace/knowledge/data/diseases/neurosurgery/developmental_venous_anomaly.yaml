# Model-written; not reviewed by a clinician.
name: Developmental venous anomaly
synonyms: [Venous angioma, Cerebral venous malformation]
icd10cm: Q28.3
urgency: routine
department: neurosurgery
summary: >-
  An MRI for headache or a seizure shows a fan of small veins draining into one enhancing collector. It seldom bleeds.
per_100k: 4
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.5
course: [months, years]
findings:
  headache: 0.5
  abnormal_enhancement: 0.75
  seizure: 0.15
  dizziness: 0.18
  intracerebral_blood: 0.04
  mass_effect: 0.01
settled_by: [MRI with contrast]
treatments: [observation]
