# Model-written; not reviewed by a clinician.
name: Central precocious puberty
synonyms: [Idiopathic precocious puberty, Gonadotropin-dependent precocious puberty, True precocious puberty,
  Idiopathic central precocious puberty]
icd10cm: E22.8
urgency: routine
department: endocrinology
summary: >-
  A girl younger than eight, or a boy younger than nine, develops breasts or enlarged testes, then pubic hair, body
  odor, acne and sometimes menses, in the normal sequence. Growth has accelerated and the child is tall for age. Bone
  age is advanced. LH is pubertal at baseline or rises after GnRH stimulation, with raised sex steroids. Brain MRI is
  usually normal in girls.
per_100k: 6
age: {newborn: 0, infant: 0.03, child: 1, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.88
course: [months]
findings:
  early_puberty: 0.88
  advanced_bone_age: 0.75
  raised_lh: 0.62
  tall_stature: 0.45
  raised_fsh: 0.35
  raised_oestradiol: 0.38
  vaginal_bleeding: 0.25
  acne: 0.25
  normal_breast_development: 0.15
  obesity: 0.2
  normal_brain_imaging: 0.25
  headache: 0.06
  cafe_au_lait_spots: 0.02
  adnexal_mass: 0.01
  low_lh: 0.01
  clitoromegaly: 0.01
settled_by: [Basal and GnRH-stimulated LH, Bone age, Brain MRI]
treatments: [medication, observation]
