# Model-written; not reviewed by a clinician.
name: Oligodendroglioma
synonyms: [Anaplastic oligodendroglioma, Oligodendroglial tumor]
icd10cm: C71.9
urgency: urgent
department: neurosurgery
is_a: glioma
summary: >-
  An adult of 35 to 50 has a first seizure or years of focal seizures, with headache or subtle personality change.
  Imaging shows a slow-growing, partly calcified mass in the cortex and white matter of a frontal lobe. Histology shows
  uniform cells with round nuclei and clear perinuclear halos, like fried eggs, among branching chicken-wire
  capillaries, with IDH mutation and 1p/19q codeletion.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0.04, teen: 0.12, young: 0.9, middle: 1, old: 0.25}
female_share: 0.44
course: [months, years]
findings:
  seizure: 0.78
  focal_seizure: 0.3
  headache: 0.5
  brain_mass: 0.9
  brain_calcification: 0.6
  fried_egg_glia: 0.65
  personality_change: 0.22
  hemiparesis: 0.15
  cognitive_decline: 0.15
  papilloedema: 0.1
  gfap_positive: 0.1
  fever: 0.01
settled_by: [Brain MRI, Histology with IDH and 1p/19q testing]
treatments: [surgery, radiotherapy, chemotherapy]
