# Model-written; not reviewed by a clinician.
name: Leydig cell tumour
synonyms: [Leydig cell tumor, Leydig cell tumor of the testis, Interstitial cell tumor of the testis]
icd10cm: D40.10
urgency: routine
department: urology
summary: >-
  A man has breast enlargement, low libido, erectile dysfunction or infertility, or a young boy has early pubic hair,
  penile growth and advanced bone age. There is a small, firm, painless mass in one testis. Estradiol or testosterone is
  raised with suppressed LH and FSH, and hCG and alpha-fetoprotein are normal. The tumor is golden brown, with
  eosinophilic cells containing rod-shaped Reinke crystals.
per_100k: 0.15
age: {newborn: 0, infant: 0.03, child: 0.6, teen: 0.25, young: 1, middle: 0.9, old: 0.3}
female_share: 0
only: {sex: M}
course: [months]
findings:
  testicular_mass: 0.92
  gynaecomastia: 0.48
  early_puberty: 0.28
  advanced_bone_age: 0.22
  low_libido: 0.28
  impotence: 0.22
  infertility: 0.2
  raised_oestradiol: 0.52
  raised_testosterone: 0.42
  low_lh: 0.58
  low_fsh: 0.52
  reinke_crystals: 0.62
  raised_afp: 0.01
  raised_hcg: 0.01
settled_by: [Scrotal ultrasound, Sex hormones and tumor markers]
treatments: [surgery]
