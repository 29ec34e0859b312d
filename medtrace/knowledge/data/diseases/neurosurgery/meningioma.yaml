# Model-written; not reviewed by a clinician.
name: Meningioma
synonyms: [Parasagittal meningioma, Intracranial meningioma, Olfactory groove meningioma]
icd10cm: D32.9
urgency: routine
department: neurosurgery
is_a: brain_tumour
summary: >-
  A middle-aged or older woman has months to years of headache, a new focal seizure, slowly progressive weakness of one
  leg, loss of smell or personality change; many have no symptoms. MRI shows a well-circumscribed, uniformly enhancing
  extra-axial mass attached to the dura with a dural tail, often calcified, with thickened overlying bone. Histology
  shows whorls of spindle cells and psammoma bodies.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.15, middle: 0.6, old: 1}
female_share: 0.71
course: [months, years]
findings:
  dural_mass: 0.78
  headache: 0.58
  progressive_headache: 0.25
  seizure: 0.35
  leg_weakness: 0.22
  hemiparesis: 0.2
  personality_change: 0.15
  visual_disturbance: 0.18
  anosmia: 0.06
  brain_calcification: 0.22
  meningothelial_whorls: 0.35
  psammoma_bodies: 0.35
  mass_effect: 0.22
  papilloedema: 0.12
  hyperreflexia: 0.18
  radiotherapy: 0.05
  fever: 0.01
  ring_enhancing_lesion: 0.02
  focal_seizure: 0.15
  diplopia: 0.07
settled_by: [Brain MRI with contrast, Histology after resection]
treatments: [surgery, observation, radiotherapy]
