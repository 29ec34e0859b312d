# Model-written; not reviewed by a clinician.
name: Ependymoma
synonyms: [Fourth ventricle ependymoma, Anaplastic ependymoma, Myxopapillary ependymoma]
icd10cm: C71.5
urgency: urgent
department: neurosurgery
is_a: glioma
summary: >-
  A young child has weeks of headache, vomiting, irritability, head tilt and unsteadiness, with papilledema or an
  enlarging head. MRI shows a partly calcified mass arising from the floor of the fourth ventricle and squeezing through
  its foramina, with hydrocephalus; in adults it lies within the spinal cord. Histology shows perivascular
  pseudorosettes and true ependymal rosettes.
per_100k: 0.3
age: {newborn: 0.05, infant: 0.6, child: 1, teen: 0.35, young: 0.3, middle: 0.3, old: 0.15}
female_share: 0.45
course: [weeks, months]
findings:
  headache: 0.7
  vomiting: 0.7
  morning_headache: 0.3
  ataxia: 0.5
  papilloedema: 0.42
  fourth_ventricle_mass: 0.65
  ventriculomegaly: 0.58
  perivascular_pseudorosettes: 0.6
  brain_calcification: 0.2
  macrocephaly: 0.12
  torticollis: 0.1
  cord_lesion: 0.12
  back_pain: 0.12
  gfap_positive: 0.15
  fever: 0.02
settled_by: [MRI of brain and spine with contrast, Histology after resection]
treatments: [surgery, radiotherapy]
