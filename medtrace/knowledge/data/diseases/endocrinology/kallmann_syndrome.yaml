# Model-written; not reviewed by a clinician.
name: Kallmann syndrome
synonyms: [Hypogonadotropic hypogonadism with anosmia, Olfactogenital dysplasia,
  Congenital hypogonadotropic hypogonadism, Isolated GnRH deficiency]
icd10cm: E23.0
urgency: routine
department: endocrinology
summary: >-
  A teenager or young adult, usually male, has not entered puberty and has never been able to smell. Boys have small
  testes, a small penis, a high voice and little body hair; girls lack breasts and menses. Height is normal, with long
  limbs. Undescended testes, cleft palate or a single kidney may be present. LH, FSH and sex steroids are low, and MRI
  shows absent olfactory bulbs.
per_100k: 0.8
age: {newborn: 0.02, infant: 0.02, child: 0.05, teen: 1, young: 0.45, middle: 0.02, old: 0}
female_share: 0.22
course: [years]
findings:
  delayed_puberty: 0.88
  anosmia: 0.85
  low_lh: 0.75
  low_fsh: 0.75
  low_testosterone: 0.6
  small_testes: 0.6
  sparse_pubic_hair: 0.55
  micropenis: 0.3
  primary_amenorrhoea: 0.22
  undescended_testis: 0.22
  absent_olfactory_bulbs: 0.25
  infertility: 0.18
  low_oestradiol: 0.18
  delayed_bone_age: 0.2
  cleft_lip_palate: 0.08
  low_libido: 0.15
  raised_fsh: 0.01
  short_stature: 0.04
  gynaecomastia: 0.16
settled_by: ["LH, FSH and sex steroids", Smell test and brain MRI]
treatments: [medication]
