# Model-written; not reviewed by a clinician.
name: Mature cystic teratoma of the ovary
synonyms: [Ovarian dermoid cyst, Mature cystic teratoma, Ovarian teratoma, Mature teratoma, Benign cystic teratoma]
icd10cm: D27.9
urgency: routine
department: gynaecology
summary: >-
  A young woman has a smooth, mobile, nontender adnexal mass found on routine examination or because of dull pelvic pain
  or pressure. Periods are regular, and the pregnancy test and tumor markers are negative. Ultrasound shows a cystic
  ovarian mass with a bright shadowing nodule, fat and calcification. The cyst contains sebaceous material, hair and
  teeth, with mature tissue from all three germ layers.
per_100k: 15
age: {newborn: 0, infant: 0.01, child: 0.12, teen: 0.6, young: 1, middle: 0.3, old: 0.05}
female_share: 1
only: {sex: F}
course: [weeks, months]
findings:
  adnexal_mass: 0.96
  dermoid_features: 0.8
  pelvic_pain: 0.38
  lower_abdominal_pain: 0.32
  pelvic_pressure: 0.22
  complex_ovarian_mass: 0.28
  simple_ovarian_cyst: 0.22
  abdominal_mass: 0.15
  adnexal_tenderness: 0.15
  raised_afp: 0.01
  raised_hcg: 0.02
  ascites: 0.01
  fever: 0.01
settled_by: [Pelvic ultrasound, Histology]
treatments: [surgery, observation]
