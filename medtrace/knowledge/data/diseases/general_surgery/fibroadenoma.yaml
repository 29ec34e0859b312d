# Model-written; not reviewed by a clinician.
name: Fibroadenoma
synonyms: [Breast fibroadenoma, Fibroadenoma of the breast, Juvenile fibroadenoma]
icd10cm: D24.9
urgency: routine
department: general_surgery
summary: >-
  An adolescent or woman under 35 finds a single painless, firm, rubbery, smooth, well-circumscribed and very mobile
  breast lump of one to three centimeters. It may become slightly larger and tender before periods or in pregnancy. The
  skin, nipple and axilla are normal. Ultrasound shows an oval, homogeneous, hypoechoic solid mass, and biopsy shows
  benign fibrous stroma around compressed, slit-like ducts.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.6, young: 1, middle: 0.18, old: 0.02}
female_share: 0.995
course: [weeks, months]
findings:
  breast_lump: 0.99
  mobile_breast_lump: 0.88
  fibroepithelial_histology: 0.32
  soft_mobile_lump: 0.25
  breast_pain: 0.18
  premenstrual_timing: 0.15
  oral_contraceptive: 0.15
  axillary_lymphadenopathy: 0.01
  breast_skin_dimpling: 0.01
  nipple_discharge: 0.01
  hard_breast_lump: 0.04
  large_growing_breast_mass: 0.04
  fever: 0.01
settled_by: [Breast ultrasound, Core biopsy if large or growing]
treatments: [observation, surgery]
