# Model-written; not reviewed by a clinician.
name: Orthostatic hypotension
synonyms: [Postural hypotension, Orthostatic syncope]
icd10cm: I95.1
urgency: routine
department: general_practice
implies: postural_drop
summary: >-
  An elderly patient taking diuretics, alpha blockers or other antihypertensives, or with dehydration, diabetes or
  Parkinson disease, becomes lightheaded or faints within moments of standing from a bed or chair. Vision dims and
  symptoms pass on sitting or lying. Systolic pressure falls by at least 20 or diastolic by 10 mmHg within three minutes
  of standing. ECG and neurologic examination are normal.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.12, young: 0.12, middle: 0.25, old: 1}
female_share: 0.52
course: [days, weeks, months]
findings:
  postural_dizziness: 0.88
  postural_drop: 0.95
  syncope: 0.4
  recurrent_falls: 0.25
  fall: 0.25
  blurred_vision: 0.2
  fatigue: 0.3
  antihypertensive: 0.5
  diuretic: 0.3
  alpha_blocker: 0.15
  new_medication: 0.25
  dehydration: 0.25
  diabetes: 0.25
  autonomic_dysfunction: 0.15
  dx.parkinson_disease: 0.08
  ecg.normal: 0.6
  vertigo: 0.03
  chest_pain: 0.02
  postictal_state: 0.01
  syncope_prodrome: 0.45
  neck_pain: 0.14
settled_by: [Lying and standing blood pressure, Medication review]
treatments: [lifestyle, medication]
