# Model-written; not reviewed by a clinician.
name: Pituitary adenoma
synonyms: [Pituitary macroadenoma, Nonfunctioning pituitary adenoma, Pituitary tumor, Pituitary neuroendocrine tumor]
icd10cm: D35.2
urgency: routine
department: neurosurgery
summary: >-
  An adult has months of dull headaches and gradual loss of side vision, bumping into things or having driving
  accidents, with fatigue, low libido or absent periods. Visual field testing shows bitemporal hemianopia. Prolactin is
  mildly raised and gonadotropins, thyroxine or cortisol may be low. MRI shows a sellar mass extending upward to
  compress the optic chiasm.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.5
course: [months, years]
findings:
  pituitary_mass: 0.92
  headache: 0.68
  bitemporal_hemianopia: 0.65
  peripheral_vision_loss: 0.42
  visual_disturbance: 0.58
  fatigue: 0.42
  low_libido: 0.38
  amenorrhoea: 0.22
  impotence: 0.2
  galactorrhoea: 0.14
  diplopia: 0.08
  raised_prolactin: 0.38
  low_testosterone: 0.25
  low_lh: 0.28
  low_t4: 0.18
  suprasellar_calcified_mass: 0.02
  fever: 0.01
settled_by: [Pituitary MRI, Pituitary hormone profile, Visual fields]
treatments: [surgery, observation, radiotherapy]
