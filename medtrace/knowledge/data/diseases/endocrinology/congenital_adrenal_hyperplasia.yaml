# Model-written; not reviewed by a clinician.
name: Congenital adrenal hyperplasia
synonyms: [21-hydroxylase deficiency, CAH, Classic congenital adrenal hyperplasia,
  Salt-wasting congenital adrenal hyperplasia, Adrenogenital syndrome,
  Congenital adrenal hyperplasia due to 21-hydroxylase deficiency]
icd10cm: E25.0
urgency: emergency
department: endocrinology
summary: >-
  A newborn girl has ambiguous genitalia with an enlarged clitoris, fused labia and a normal uterus, or a boy at one to
  three weeks has vomiting, weight loss, dehydration and shock with a dark scrotum. Older children show early pubic hair
  and advanced bone age. There is hyponatremia, hyperkalemia and hypoglycemia with very high 17-hydroxyprogesterone,
  high renin and low cortisol.
per_100k: 0.3
age: {newborn: 1, infant: 0.25, child: 0.08, teen: 0.02, young: 0.005, middle: 0, old: 0}
female_share: 0.55
course: [days, weeks, months]
findings:
  ambiguous_genitalia: 0.52
  clitoromegaly: 0.45
  vomiting: 0.52
  poor_feeding: 0.45
  dehydration: 0.52
  hypotension: 0.45
  fatigue: 0.38
  failure_to_thrive: 0.3
  hyperpigmentation: 0.28
  early_puberty: 0.2
  advanced_bone_age: 0.16
  hyponatraemia: 0.65
  hyperkalaemia: 0.65
  hypoglycaemia: 0.32
  metabolic_acidosis: 0.28
  raised_17ohp: 0.88
  raised_testosterone: 0.38
  low_cortisol: 0.42
  raised_acth: 0.38
  raised_renin: 0.35
  karyotype_46xx: 0.35
  raised_blood_pressure: 0.02
  hypokalaemia: 0.01
  low_aldosterone: 0.6
settled_by: [Serum 17-hydroxyprogesterone, Electrolytes and glucose]
treatments: [medication, supportive]
