# Model-written; not reviewed by a clinician.
name: Craniopharyngioma
synonyms: [Rathke pouch tumor, Adamantinomatous craniopharyngioma]
icd10cm: D44.4
urgency: urgent
department: neurosurgery
is_a: brain_tumour
summary: >-
  A child has months of headache and bumping into things, with slowed growth, delayed puberty, weight gain, thirst and
  polyuria. There is bitemporal hemianopia and papilledema or optic atrophy, and pituitary hormones are low. Imaging
  shows a calcified, cystic suprasellar mass compressing the optic chiasm. The cyst holds thick brown fluid like motor
  oil with cholesterol crystals, lined by squamous epithelium with wet keratin.
per_100k: 0.4
age: {newborn: 0.01, infant: 0.08, child: 1, teen: 0.8, young: 0.25, middle: 0.4, old: 0.3}
female_share: 0.48
course: [months, years]
findings:
  headache: 0.78
  bitemporal_hemianopia: 0.6
  visual_disturbance: 0.75
  peripheral_vision_loss: 0.35
  suprasellar_calcified_mass: 0.72
  brain_calcification: 0.35
  short_stature: 0.42
  delayed_puberty: 0.22
  polyuria: 0.28
  polydipsia: 0.28
  vomiting: 0.33
  papilloedema: 0.25
  pituitary_mass: 0.3
  low_igf1: 0.15
  weight_gain: 0.15
  cholesterol_clefts: 0.12
  fever: 0.01
settled_by: [Brain MRI and CT, Pituitary hormones, Visual fields]
treatments: [surgery, radiotherapy, medication]
