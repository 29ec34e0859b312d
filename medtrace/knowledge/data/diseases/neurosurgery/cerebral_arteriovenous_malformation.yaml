# Model-written; not reviewed by a clinician.
name: Cerebral arteriovenous malformation
synonyms: [Brain arteriovenous malformation, Intracranial arteriovenous malformation, Cerebral AVM, Brain AVM]
icd10cm: Q28.2
urgency: urgent
department: neurosurgery
summary: >-
  A child or young adult without hypertension has a first seizure, recurrent headaches always on the same side, or
  sudden headache with vomiting and weakness from a lobar hemorrhage. MRI shows a tangle of serpiginous flow voids,
  sometimes with calcification. Angiography shows a nidus of abnormal vessels with enlarged feeding arteries and early
  draining veins.
per_100k: 1.5
age: {newborn: 0.1, infant: 0.1, child: 0.3, teen: 0.7, young: 1, middle: 0.5, old: 0.15}
female_share: 0.48
course: [hours, months]
findings:
  vascular_nidus: 0.75
  headache: 0.65
  seizure: 0.45
  focal_seizure: 0.2
  intracerebral_blood: 0.5
  sudden_onset: 0.45
  hemiparesis: 0.3
  vomiting: 0.3
  reduced_consciousness: 0.22
  unilateral_headache: 0.15
  brain_calcification: 0.1
  fever: 0.02
  hypertension: 0.08
settled_by: [Catheter angiography, Brain MRI]
treatments: [surgery, interventional, radiotherapy]
