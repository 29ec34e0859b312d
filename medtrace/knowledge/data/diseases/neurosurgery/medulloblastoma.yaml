# Model-written; not reviewed by a clinician.
name: Medulloblastoma
synonyms: [Cerebellar medulloblastoma, Cerebellar primitive neuroectodermal tumor]
icd10cm: C71.6
urgency: urgent
department: neurosurgery
is_a: brain_tumour
summary: >-
  A boy of 3 to 8 has weeks of morning headache, vomiting and lethargy, with a wide-based gait, truncal unsteadiness,
  falls, double vision and papilledema. MRI shows a solid enhancing midline mass in the cerebellar vermis compressing
  the fourth ventricle, with hydrocephalus and sometimes drop metastases along the cord. Histology shows sheets of small
  round blue cells with Homer Wright rosettes.
per_100k: 0.35
age: {newborn: 0.03, infant: 0.3, child: 1, teen: 0.25, young: 0.05, middle: 0.005, old: 0}
female_share: 0.37
course: [weeks, months]
findings:
  headache: 0.8
  morning_headache: 0.45
  vomiting: 0.8
  ataxia: 0.85
  recurrent_falls: 0.3
  papilloedema: 0.52
  nystagmus: 0.28
  diplopia: 0.2
  dysmetria: 0.3
  fatigue: 0.35
  vermis_mass: 0.58
  posterior_fossa_mass: 0.82
  ventriculomegaly: 0.52
  small_round_blue_cells: 0.42
  homer_wright_rosettes: 0.35
  fever: 0.02
  cyst_mural_nodule: 0.02
settled_by: [MRI of brain and spine with contrast, Histology after resection]
treatments: [surgery, radiotherapy, chemotherapy]
