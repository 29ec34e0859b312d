# Model-written; not reviewed by a clinician.
name: Müllerian agenesis
synonyms: [Mayer-Rokitansky-Kuster-Hauser syndrome, MRKH syndrome, Mullerian aplasia, Vaginal agenesis,
  Mullerian duct agenesis]
icd10cm: Q51.0
urgency: routine
department: gynaecology
summary: >-
  A girl of 15 to 17 has never had a period despite normal height, breast development and pubic and axillary hair. The
  external genitalia are normal, but the vagina is a short blind pouch and no cervix is felt. Ultrasound shows an absent
  or rudimentary uterus with normal ovaries, and sometimes a single kidney. The karyotype is 46,XX, with normal female
  testosterone, FSH and estradiol.
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0.02, teen: 1, young: 0.25, middle: 0, old: 0}
female_share: 1
only: {sex: F}
course: [years]
findings:
  primary_amenorrhoea: 0.97
  absent_uterus: 0.88
  blind_vagina: 0.68
  normal_breast_development: 0.75
  karyotype_46xx: 0.48
  dyspareunia: 0.14
  vertebral_anomaly: 0.08
  scoliosis: 0.08
  sparse_pubic_hair: 0.02
  raised_testosterone: 0.01
  karyotype_46xy: 0.01
  short_stature: 0.03
  raised_fsh: 0.01
settled_by: [Pelvic ultrasound or MRI, Karyotype and testosterone, Renal ultrasound]
treatments: [supportive, surgery]
