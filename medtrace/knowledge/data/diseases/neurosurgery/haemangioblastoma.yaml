# Model-written; not reviewed by a clinician.
name: Haemangioblastoma
synonyms: [Hemangioblastoma, Cerebellar hemangioblastoma]
icd10cm: D43.1
urgency: urgent
department: neurosurgery
is_a: brain_tumour
summary: >-
  A young or middle-aged adult, sometimes with retinal angiomas or a family history of kidney tumors, has months of
  occipital headache, vomiting, vertigo and limb ataxia. Hemoglobin may be high from erythropoietin secretion. MRI shows
  a cerebellar cyst with a brightly enhancing mural nodule and flow voids. Histology shows closely packed thin-walled
  capillaries with foamy, lipid-laden stromal cells.
per_100k: 0.2
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.2, young: 1, middle: 0.9, old: 0.3}
female_share: 0.42
course: [weeks, months]
findings:
  headache: 0.75
  ataxia: 0.72
  dysmetria: 0.45
  vomiting: 0.35
  vertigo: 0.3
  posterior_fossa_mass: 0.8
  cyst_mural_nodule: 0.6
  raised_haemoglobin: 0.3
  raised_erythropoietin: 0.15
  retinal_angioma: 0.18
  renal_mass: 0.1
  papilloedema: 0.25
  nystagmus: 0.22
  ventriculomegaly: 0.2
  fever: 0.01
settled_by: [Brain MRI with contrast, VHL gene test]
treatments: [surgery]
