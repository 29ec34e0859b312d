# Model-written; not reviewed by a clinician.
name: Asymptomatic bacteriuria
synonyms: [Asymptomatic bacteriuria in pregnancy, Urinary colonization]
icd10cm: R82.71
urgency: routine
department: general_practice
summary: >-
  A pregnant woman at a routine prenatal visit, or an elderly, diabetic or catheterized patient, has a urine culture
  with at least 100,000 colonies per milliliter of a single organism, usually Escherichia coli. The patient feels well,
  with no dysuria, frequency, fever or flank pain, and the examination is normal. The dipstick may show nitrites and
  leukocyte esterase.
per_100k: 120
age: {newborn: 0, infant: 0.02, child: 0.05, teen: 0.1, young: 0.45, middle: 0.3, old: 1}
female_share: 0.85
course: [days, weeks]
findings:
  positive_urine_culture: 0.98
  e_coli: 0.62
  urine_nitrites: 0.5
  leucocyte_esterase: 0.5
  pyuria: 0.48
  pregnancy: 0.45
  diabetes: 0.22
  care_home_resident: 0.18
  urinary_catheter: 0.13
  dysuria: 0.01
  fever: 0.01
  flank_pain: 0.01
  suprapubic_tenderness: 0.01
  urinary_urgency: 0.02
settled_by: [Urine culture]
treatments: [observation, antibiotics]
