# Model-written; not reviewed by a clinician.
name: Aromatase deficiency
synonyms: [Placental aromatase deficiency, Estrogen synthetase deficiency]
icd10cm: E25.8
urgency: routine
department: endocrinology
summary: >-
  A girl whose mother developed facial hair, acne and a deep voice during the pregnancy is born with ambiguous
  genitalia. At puberty she has no breast development or menses, with acne, hirsutism, an enlarged clitoris, tall
  stature and fractures from osteoporosis. The uterus is present and the ovaries are multicystic. The karyotype is
  46,XX, with undetectable estrogen and high testosterone, FSH and LH.
per_100k: 0.03
age: {newborn: 0.7, infant: 0.2, child: 0.15, teen: 1, young: 0.25, middle: 0, old: 0}
female_share: 0.8
course: [years]
findings:
  maternal_virilisation: 0.68
  ambiguous_genitalia: 0.62
  clitoromegaly: 0.65
  primary_amenorrhoea: 0.65
  delayed_puberty: 0.55
  low_oestradiol: 0.65
  raised_testosterone: 0.65
  raised_fsh: 0.48
  karyotype_46xx: 0.5
  acne: 0.38
  hirsutism: 0.35
  low_bone_density: 0.35
  tall_stature: 0.28
  polycystic_ovaries: 0.25
  delayed_bone_age: 0.25
  absent_uterus: 0.01
  raised_17ohp: 0.02
settled_by: ["Estradiol, testosterone, FSH and LH", Karyotype and CYP19A1 sequencing]
treatments: [medication]
