# Model-written; not reviewed by a clinician.
name: Functional hypothalamic amenorrhoea
synonyms: [Functional hypothalamic amenorrhea, Hypothalamic amenorrhea, Exercise-induced amenorrhea,
  Female athlete triad, Relative energy deficiency in sport, Hypothalamic hypoestrogenism]
icd10cm: N91.1
urgency: routine
department: gynaecology
summary: >-
  A lean teenager or young woman who trains intensely, diets or is under heavy stress has stopped menstruating after
  previously normal cycles. She may have had a stress fracture. Body mass index is low or low-normal and pelvic anatomy
  is normal. The pregnancy test is negative, with normal prolactin and TSH. FSH, LH and estradiol are low, and no
  bleeding follows a progestin challenge.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0, teen: 1, young: 0.8, middle: 0.03, old: 0}
female_share: 1
only: {sex: F}
course: [months]
findings:
  amenorrhoea: 0.95
  excessive_exercise: 0.68
  underweight: 0.52
  weight_loss: 0.42
  low_fsh: 0.48
  low_lh: 0.48
  low_oestradiol: 0.52
  emotional_stress: 0.35
  food_restriction: 0.3
  sports_activity: 0.42
  running: 0.28
  low_bone_density: 0.18
  irregular_periods: 0.25
  bradycardia: 0.15
  infertility: 0.12
  fear_of_weight_gain: 0.08
  hot_flushes: 0.02
  hirsutism: 0.02
  raised_prolactin: 0.01
  raised_fsh: 0.01
settled_by: ["Pregnancy test, FSH, LH, estradiol, prolactin and TSH", Bone density]
treatments: [lifestyle, psychotherapy]
