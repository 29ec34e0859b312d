# Model-written; not reviewed by a clinician.
name: Klinefelter syndrome
synonyms: ["47,XXY syndrome", XXY syndrome, Seminiferous tubule dysgenesis]
icd10cm: Q98.4
urgency: routine
department: endocrinology
summary: >-
  A tall adolescent or a man being evaluated for infertility has long legs, gynecomastia, sparse facial and body hair
  and small firm testes, often with low libido and a history of learning or language difficulty. Testosterone is low,
  FSH, LH and estradiol are high, and semen analysis shows azoospermia. The karyotype is 47,XXY.
per_100k: 3
age: {newborn: 0.02, infant: 0.02, child: 0.1, teen: 0.8, young: 1, middle: 0.2, old: 0.02}
female_share: 0
only: {sex: M}
course: [months, years]
findings:
  small_testes: 0.95
  tall_stature: 0.72
  gynaecomastia: 0.65
  infertility: 0.55
  abnormal_semen_analysis: 0.68
  loss_of_body_hair: 0.5
  low_testosterone: 0.78
  raised_fsh: 0.92
  raised_lh: 0.88
  raised_oestradiol: 0.38
  karyotype_47xxy: 0.98
  learning_difficulty: 0.38
  low_libido: 0.28
  delayed_puberty: 0.28
  impotence: 0.18
  anosmia: 0.01
  low_fsh: 0.01
  micropenis: 0.12
settled_by: [Karyotype, "Testosterone, FSH and LH"]
treatments: [medication]
