# Model-written; not reviewed by a clinician.
name: Premenstrual dysphoric disorder
synonyms: [PMDD, Late luteal phase dysphoric disorder]
icd10cm: F32.81
urgency: routine
department: gynaecology
summary: >-
  A woman with regular cycles has marked irritability, anger, mood swings, depressed mood and anxiety in the week before
  each period, severe enough to cause conflict at home and missed work. She also has fatigue, poor concentration, food
  cravings, disturbed sleep, bloating and breast tenderness. Symptoms resolve within a few days of menses and she feels
  entirely well afterward. A symptom diary confirms the pattern.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0, teen: 0.4, young: 1, middle: 0.3, old: 0}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  premenstrual_timing: 0.95
  irritability: 0.8
  mood_swings: 0.65
  depressed_mood: 0.65
  anxiety: 0.5
  anger_outbursts: 0.3
  functional_impairment: 0.45
  bloating: 0.5
  breast_pain: 0.45
  fatigue: 0.55
  poor_concentration: 0.4
  insomnia: 0.3
  increased_appetite: 0.3
  tearfulness: 0.3
  hopelessness: 0.2
  anhedonia: 0.25
  headache: 0.25
settled_by: [Daily symptom diary over two cycles]
treatments: [medication, psychotherapy, lifestyle]
