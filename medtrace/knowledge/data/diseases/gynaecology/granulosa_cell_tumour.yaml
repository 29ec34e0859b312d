# Model-written; not reviewed by a clinician.
name: Granulosa cell tumour
synonyms: [Granulosa cell tumor, Granulosa cell tumor of the ovary, Granulosa-theca cell tumor,
  Ovarian granulosa cell tumor]
icd10cm: D39.10
urgency: urgent
department: gynaecology
summary: >-
  A woman around or after menopause has abnormal uterine bleeding and breast tenderness, or a young girl has early
  breast development and vaginal bleeding. A large unilateral adnexal mass is palpable. Estradiol and inhibin are raised
  with a suppressed FSH. Ultrasound shows a solid and cystic ovarian mass and a thickened endometrium. Histology shows
  cells with grooved coffee-bean nuclei forming Call-Exner bodies.
per_100k: 0.8
age: {newborn: 0, infant: 0.02, child: 0.2, teen: 0.15, young: 0.4, middle: 1, old: 0.7}
female_share: 1
only: {sex: F}
course: [months]
findings:
  adnexal_mass: 0.93
  complex_ovarian_mass: 0.5
  vaginal_bleeding: 0.65
  postmenopausal_bleeding: 0.32
  postmenopausal: 0.42
  raised_oestradiol: 0.58
  call_exner_bodies: 0.58
  thickened_endometrium: 0.48
  breast_pain: 0.28
  early_puberty: 0.18
  irregular_periods: 0.22
  abdominal_distension: 0.25
  pelvic_pain: 0.28
  low_fsh: 0.2
  advanced_bone_age: 0.1
  hirsutism: 0.03
settled_by: [Pelvic ultrasound, Serum inhibin and estradiol, Histology]
treatments: [surgery]
