# Model-written; not reviewed by a clinician.
name: "11-beta-hydroxylase deficiency"
synonyms: ["11β-hydroxylase deficiency", CYP11B1 deficiency]
icd10cm: E25.0
urgency: urgent
department: endocrinology
is_a: congenital_adrenal_hyperplasia
summary: >-
  A girl born with ambiguous genitalia, or a young boy with early pubic hair, acne, penile enlargement and rapid growth,
  has high blood pressure. Bone age is advanced. Potassium is low with suppressed renin and aldosterone and low
  cortisol, while 11-deoxycortisol, deoxycorticosterone and adrenal androgens are raised.
per_100k: 0.03
age: {newborn: 1, infant: 0.6, child: 0.8, teen: 0.3, young: 0.05, middle: 0, old: 0}
female_share: 0.55
course: [months, years]
findings:
  raised_blood_pressure: 0.8
  hypertension: 0.55
  ambiguous_genitalia: 0.48
  clitoromegaly: 0.42
  early_puberty: 0.48
  acne: 0.32
  hirsutism: 0.25
  advanced_bone_age: 0.38
  hypokalaemia: 0.58
  low_renin: 0.62
  low_aldosterone: 0.48
  low_cortisol: 0.42
  raised_testosterone: 0.55
  raised_dheas: 0.38
  raised_17ohp: 0.42
  hyperkalaemia: 0.01
  hypotension: 0.01
settled_by: [Serum 11-deoxycortisol and deoxycorticosterone]
treatments: [medication]
