# Model-written; not reviewed by a clinician.
name: Cerebral cavernous malformation
synonyms: [Cavernoma, Cerebral cavernoma, Cerebral cavernous angioma]
icd10cm: Q28.3
urgency: urgent
department: neurosurgery
summary: >-
  A young or middle-aged adult has seizures, headache or a focal deficit. MRI shows a popcorn-like lesion with a dark
  hemosiderin rim, and angiography is normal.
per_100k: 1
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.53
course: [days, weeks, months]
findings:
  seizure: 0.45
  headache: 0.45
  focal_weakness: 0.25
  brain_mass: 0.5
  intracerebral_blood: 0.4
  microbleeds: 0.3
  numbness: 0.2
  fever: 0.01
settled_by: [MRI with susceptibility imaging]
treatments: [observation, surgery]
