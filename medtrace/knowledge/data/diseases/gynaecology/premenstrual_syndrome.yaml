# Model-written; not reviewed by a clinician.
name: Premenstrual syndrome
synonyms: [PMS, Premenstrual tension, Premenstrual tension syndrome]
icd10cm: N94.3
urgency: routine
department: gynaecology
summary: >-
  A woman of reproductive age has bloating, breast tenderness, headache, fatigue, food cravings and mild irritability or
  moodiness during the week or two before each period. The symptoms recur with every cycle, clear shortly after bleeding
  starts and are absent in the follicular phase. She is bothered but continues her usual activities. Menses are regular,
  and the pelvic examination and laboratory tests are normal.
per_100k: 250
age: {newborn: 0, infant: 0, child: 0, teen: 0.5, young: 1, middle: 0.35, old: 0}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  premenstrual_timing: 0.95
  bloating: 0.72
  breast_pain: 0.65
  irritability: 0.6
  mood_swings: 0.45
  fatigue: 0.55
  headache: 0.4
  increased_appetite: 0.25
  weight_gain: 0.2
  anxiety: 0.25
  depressed_mood: 0.2
  acne: 0.15
  insomnia: 0.2
  functional_impairment: 0.08
  suicidal_ideation: 0.01
settled_by: [Daily symptom diary over two cycles]
treatments: [lifestyle, medication]
