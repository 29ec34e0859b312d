# Model-written; not reviewed by a clinician.
name: Male hypogonadism
synonyms: [Testosterone deficiency, Late-onset hypogonadism]
icd10cm: E29.1
urgency: routine
department: endocrinology
summary: >-
  A middle-aged or older man, often obese or on opioids, has lost his libido and morning erections and is tired and low
  in mood. Body hair and muscle diminish, the breasts may enlarge and the testes are small. Morning testosterone is low
  on two occasions.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0, teen: 0.03, young: 0.2, middle: 0.8, old: 1}
female_share: 0
only: {sex: M}
course: [months, years]
findings:
  low_libido: 0.8
  impotence: 0.68
  absent_morning_erections: 0.55
  fatigue: 0.7
  depressed_mood: 0.32
  gynaecomastia: 0.2
  small_testes: 0.28
  loss_of_body_hair: 0.22
  hot_flushes: 0.1
  infertility: 0.14
  obesity: 0.5
  low_testosterone: 0.99
  raised_lh: 0.3
  low_bone_density: 0.35
settled_by: [Two morning testosterone levels, "LH, FSH and prolactin"]
treatments: [medication, lifestyle]
