# Model-written; not reviewed by a clinician.
name: Sacroiliac joint dysfunction
synonyms: [Sacroiliac joint syndrome]
icd10cm: M53.3
urgency: routine
department: orthopaedics
summary: >-
  One-sided low back and buttock pain is worse on stairs, standing up or turning in bed. The sacroiliac joint is tender
  and provocation tests reproduce the pain. The neurological examination and inflammatory markers are normal.
per_100k: 120
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.65
course: [weeks, months, years]
findings:
  low_back_pain: 0.9
  buttock_pain: 0.75
  sacroiliac_tenderness: 0.85
  worse_with_activity: 0.45
  hip_pain: 0.3
  thigh_pain: 0.25
  straight_leg_raise: 0.08
  raised_crp: 0.02
settled_by: [Provocation tests, Diagnostic joint injection]
treatments: [physiotherapy, medication, interventional]
