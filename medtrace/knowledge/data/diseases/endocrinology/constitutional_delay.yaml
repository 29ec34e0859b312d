# Model-written; not reviewed by a clinician.
name: Constitutional delay of growth and puberty
synonyms: [Constitutional growth delay, Constitutional delay of puberty, Constitutional pubertal delay,
  Constitutional short stature]
icd10cm: E30.0
urgency: routine
department: endocrinology
summary: >-
  A healthy boy of about 14 is shorter than his classmates and shows no signs of puberty. He was normal in size at birth
  and has grown steadily along a low percentile. A parent was also a late bloomer and reached normal height. Examination
  is normal and prepubertal, with an intact sense of smell. Bone age is delayed by two years or more, and screening
  laboratory tests are normal.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.35, teen: 1, young: 0.01, middle: 0, old: 0}
female_share: 0.25
course: [years]
findings:
  short_stature: 0.85
  delayed_puberty: 0.72
  delayed_bone_age: 0.85
  family_similar_illness: 0.35
  small_testes: 0.32
  sparse_pubic_hair: 0.38
  primary_amenorrhoea: 0.15
  low_testosterone: 0.18
  low_lh: 0.15
  anosmia: 0.01
  raised_fsh: 0.01
  low_igf1: 0.04
  raised_tsh: 0.01
  headache: 0.02
settled_by: [Bone age and growth chart, "LH, FSH, TSH and IGF-1"]
treatments: [observation]
