# Model-written; not reviewed by a clinician.
name: Mammary duct ectasia
synonyms: [Duct ectasia, Periductal mastitis, Plasma cell mastitis]
icd10cm: N60.49
urgency: routine
department: general_surgery
summary: >-
  A multiparous woman near menopause, often a smoker, has thick, sticky green, brown or creamy discharge from several
  ducts of one or both nipples. There may be aching and redness around the areola, a small tender subareolar lump and
  slit-like nipple retraction. Imaging shows dilated subareolar ducts with coarse rod-like calcification. Histology
  shows ducts full of debris surrounded by plasma cells and foamy macrophages.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.25, middle: 1, old: 0.6}
female_share: 0.99
course: [weeks, months]
findings:
  nipple_discharge: 0.82
  green_nipple_discharge: 0.65
  subareolar_mass: 0.42
  nipple_retraction: 0.38
  breast_pain: 0.45
  smoking: 0.52
  intraductal_lesion: 0.32
  multiparity: 0.32
  breast_erythema: 0.22
  postmenopausal: 0.32
  bloody_nipple_discharge: 0.08
  fever: 0.05
  axillary_lymphadenopathy: 0.03
settled_by: [Breast ultrasound and mammography]
treatments: [observation, antibiotics, surgery]
