# Model-written; not reviewed by a clinician.
name: Fibrocystic breast changes
synonyms: [Fibrocystic changes, Fibrocystic breast disease, Fibrocystic change, Fibrocystic disease of the breast,
  Diffuse cystic mastopathy]
icd10cm: N60.19
urgency: routine
department: general_surgery
summary: >-
  A woman of 25 to 50 has aching, tender, lumpy breasts that worsen in the week before each period and improve once it
  starts. Both breasts have diffuse rope-like nodularity and small mobile lumps that change in size, mainly in the upper
  outer quadrants. Skin and axillae are normal. Ultrasound shows simple cysts yielding clear or greenish fluid;
  histology shows fibrosis, cysts and apocrine metaplasia.
per_100k: 300
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.8, old: 0.04}
female_share: 0.998
course: [months, years]
findings:
  breast_pain: 0.85
  lumpy_breasts: 0.72
  premenstrual_timing: 0.68
  breast_lump: 0.62
  breast_cyst: 0.42
  mobile_breast_lump: 0.28
  breast_swelling: 0.25
  nipple_discharge: 0.1
  caffeine_excess: 0.1
  axillary_lymphadenopathy: 0.01
  breast_skin_dimpling: 0.01
  bloody_nipple_discharge: 0.01
  fever: 0.01
settled_by: [Breast examination after menses, Ultrasound or mammography for a dominant lump]
treatments: [observation, lifestyle, medication]
