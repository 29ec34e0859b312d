# Model-written; not reviewed by a clinician.
name: Hyperprolactinaemia
synonyms: [Hyperprolactinemia, Drug-induced hyperprolactinemia, Antipsychotic-induced hyperprolactinemia]
icd10cm: E22.1
urgency: routine
department: endocrinology
implies: raised_prolactin
summary: >-
  A patient taking risperidone, haloperidol or metoclopramide, or with hypothyroidism or kidney failure, develops milky
  discharge from both breasts, missed periods, breast enlargement, low libido or erectile dysfunction. Visual fields are
  full and a pregnancy test is negative. Prolactin is moderately raised with low gonadotropins, and pituitary MRI is
  normal.
per_100k: 12
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.8
course: [weeks, months]
findings:
  raised_prolactin: 0.96
  galactorrhoea: 0.72
  amenorrhoea: 0.52
  irregular_periods: 0.35
  low_libido: 0.4
  gynaecomastia: 0.18
  impotence: 0.14
  infertility: 0.2
  breast_pain: 0.18
  dopamine_blocker: 0.62
  antipsychotic: 0.55
  risperidone: 0.38
  dx.schizophrenia: 0.35
  pituitary_mass: 0.05
  bitemporal_hemianopia: 0.02
  positive_pregnancy_test: 0.01
  vaginal_dryness: 0.15
  low_oestradiol: 0.42
settled_by: [Serum prolactin with medication review, TSH and pregnancy test]
treatments: [medication]
