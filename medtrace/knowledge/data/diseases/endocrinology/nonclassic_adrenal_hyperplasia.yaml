# Model-written; not reviewed by a clinician.
name: Nonclassic congenital adrenal hyperplasia
synonyms: [Late-onset congenital adrenal hyperplasia, Nonclassic 21-hydroxylase deficiency]
icd10cm: E25.0
urgency: routine
department: endocrinology
is_a: congenital_adrenal_hyperplasia
summary: >-
  An adolescent girl or young woman, often of Ashkenazi or Mediterranean descent, has hirsutism, severe acne, irregular
  periods and infertility, with a history of early pubic hair and rapid childhood growth but short adult height.
  Genitalia, blood pressure and electrolytes are normal. Morning 17-hydroxyprogesterone is raised and rises further
  after ACTH, with mildly raised androgens.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.5, teen: 1, young: 0.7, middle: 0.05, old: 0}
female_share: 0.85
course: [months, years]
findings:
  hirsutism: 0.72
  acne: 0.62
  irregular_periods: 0.58
  early_puberty: 0.35
  advanced_bone_age: 0.25
  infertility: 0.18
  short_stature: 0.16
  clitoromegaly: 0.1
  raised_17ohp: 0.92
  raised_testosterone: 0.58
  raised_dheas: 0.45
  hyponatraemia: 0.01
  hyperkalaemia: 0.01
  ambiguous_genitalia: 0.01
settled_by: [Morning 17-hydroxyprogesterone, ACTH stimulation test]
treatments: [medication]
