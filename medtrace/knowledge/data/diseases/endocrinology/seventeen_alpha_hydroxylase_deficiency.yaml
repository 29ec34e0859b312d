# Model-written; not reviewed by a clinician.
name: "17-alpha-hydroxylase deficiency"
synonyms: ["17α-hydroxylase deficiency", CYP17A1 deficiency, "17-hydroxylase deficiency"]
icd10cm: E25.0
urgency: routine
department: endocrinology
is_a: congenital_adrenal_hyperplasia
summary: >-
  A phenotypic girl in her teens has never menstruated and has no breast development or pubic hair, together with high
  blood pressure, headaches and weakness. Those with a 46,XY karyotype have a blind vagina and undescended testes.
  Potassium is low with suppressed renin. Cortisol, androgens and estradiol are low, while ACTH, gonadotropins and
  deoxycorticosterone are high.
per_100k: 0.02
age: {newborn: 0.1, infant: 0.05, child: 0.15, teen: 1, young: 0.35, middle: 0.01, old: 0}
female_share: 0.85
course: [months, years]
findings:
  raised_blood_pressure: 0.9
  hypertension: 0.58
  primary_amenorrhoea: 0.78
  delayed_puberty: 0.78
  sparse_pubic_hair: 0.6
  hypokalaemia: 0.8
  metabolic_alkalosis: 0.3
  low_renin: 0.55
  low_cortisol: 0.48
  low_testosterone: 0.45
  low_oestradiol: 0.42
  raised_fsh: 0.38
  raised_acth: 0.35
  karyotype_46xy: 0.3
  blind_vagina: 0.25
  ambiguous_genitalia: 0.15
  hirsutism: 0.01
  raised_17ohp: 0.01
settled_by: [Adrenal steroid profile, Karyotype]
treatments: [medication]
