# Model-written; not reviewed by a clinician.
name: Pilocytic astrocytoma
synonyms: [Juvenile pilocytic astrocytoma, Cerebellar astrocytoma]
icd10cm: C71.6
urgency: urgent
department: neurosurgery
is_a: glioma
summary: >-
  A child has months of morning headache and vomiting with clumsiness of the limbs on one side, an unsteady gait,
  nystagmus and papilledema. MRI shows a well-circumscribed cystic mass with an enhancing mural nodule in a cerebellar
  hemisphere, often with hydrocephalus. Histology shows GFAP-positive bipolar cells with hair-like processes and
  eosinophilic corkscrew Rosenthal fibers.
per_100k: 0.45
age: {newborn: 0.01, infant: 0.2, child: 1, teen: 0.7, young: 0.12, middle: 0.02, old: 0.01}
female_share: 0.48
course: [weeks, months]
findings:
  headache: 0.8
  morning_headache: 0.4
  vomiting: 0.65
  ataxia: 0.72
  dysmetria: 0.45
  nystagmus: 0.25
  papilloedema: 0.42
  posterior_fossa_mass: 0.7
  cyst_mural_nodule: 0.62
  rosenthal_fibres: 0.5
  gfap_positive: 0.3
  ventriculomegaly: 0.35
  recurrent_falls: 0.2
  cafe_au_lait_spots: 0.06
  fever: 0.02
settled_by: [Brain MRI with contrast, Histology after resection]
treatments: [surgery]
