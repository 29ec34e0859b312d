# Model-written; not reviewed by a clinician.
name: Androgen insensitivity syndrome
synonyms: [Complete androgen insensitivity syndrome, Testicular feminization, Androgen insensitivity,
  Partial androgen insensitivity syndrome, CAIS, Androgen receptor defect]
icd10cm: E34.50
urgency: routine
department: endocrinology
summary: >-
  A tall adolescent girl has never menstruated. Her breasts are well developed, but pubic and axillary hair are scant or
  absent and the skin is clear. The vagina is short and ends blindly, and firm masses may be felt in the groins or
  labia. Ultrasound shows no uterus or ovaries, with undescended testes. The karyotype is 46,XY, testosterone is in the
  male range and LH is raised.
per_100k: 0.5
age: {newborn: 0.1, infant: 0.1, child: 0.12, teen: 1, young: 0.3, middle: 0.005, old: 0}
female_share: 0.95
course: [years]
findings:
  primary_amenorrhoea: 0.92
  sparse_pubic_hair: 0.82
  absent_uterus: 0.82
  blind_vagina: 0.7
  normal_breast_development: 0.7
  karyotype_46xy: 0.58
  raised_testosterone: 0.55
  undescended_testis: 0.38
  groin_lump: 0.32
  raised_lh: 0.35
  tall_stature: 0.2
  infertility: 0.1
  clitoromegaly: 0.04
  hirsutism: 0.01
  acne: 0.01
settled_by: [Karyotype, Testosterone and LH, Pelvic ultrasound]
treatments: [surgery, medication, supportive]
