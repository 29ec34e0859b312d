# Model-written; not reviewed by a clinician.
name: Myofascial pain syndrome
synonyms: [Myofascial pain, Cervical myofascial pain]
icd10cm: M79.18
urgency: routine
by_exclusion: true
department: general_practice
summary: >-
  A regional ache of the neck, shoulder girdle or back is worse with posture and stress. Taut muscle bands hold trigger
  points that reproduce the pain. Strength, sensation and imaging are normal.
per_100k: 250
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.62
course: [weeks, months, years]
findings:
  muscle_tenderness: 0.8
  neck_pain: 0.6
  back_pain: 0.5
  shoulder_pain: 0.35
  muscle_spasm_sign: 0.5
  paraspinal_tenderness: 0.5
  tender_points: 0.45
  headache: 0.25
  fever: 0.01
settled_by: [Examination for trigger points]
treatments: [physiotherapy, medication]
