# Model-written; not reviewed by a clinician.
name: Prolactinoma
synonyms: [Prolactin-secreting pituitary adenoma, Lactotroph adenoma]
icd10cm: D35.2
urgency: routine
department: endocrinology
is_a: pituitary_adenoma
summary: >-
  A young woman who is not pregnant has absent or irregular periods, milky nipple discharge, infertility and vaginal
  dryness; a man has low libido and erectile dysfunction. Larger tumors cause headache and loss of both temporal visual
  fields. Prolactin is markedly raised, with low gonadotropins and sex hormones and normal TSH. MRI shows a pituitary
  adenoma.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.76
course: [months, years]
findings:
  galactorrhoea: 0.68
  amenorrhoea: 0.55
  irregular_periods: 0.35
  infertility: 0.3
  low_libido: 0.45
  impotence: 0.2
  gynaecomastia: 0.1
  vaginal_dryness: 0.14
  headache: 0.5
  bitemporal_hemianopia: 0.32
  visual_disturbance: 0.35
  raised_prolactin: 0.95
  low_fsh: 0.3
  low_lh: 0.32
  low_testosterone: 0.18
  pituitary_mass: 0.82
  positive_pregnancy_test: 0.01
  raised_tsh: 0.02
  antipsychotic: 0.02
settled_by: [Serum prolactin, Pituitary MRI]
treatments: [medication, surgery]
