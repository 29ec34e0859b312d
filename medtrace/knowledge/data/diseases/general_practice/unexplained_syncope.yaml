# Model-written; not reviewed by a clinician.
name: Syncope of undetermined cause
synonyms: [Unexplained syncope]
labels: [Syncope, Syncopal episode]
icd10cm: R55
urgency: urgent
by_exclusion: true
department: general_practice
implies: syncope
summary: >-
  There is a brief loss of consciousness with quick and full recovery, without a clear trigger. Examination, postural
  blood pressure, ECG and blood tests do not show the cause.
per_100k: 80
age: {newborn: 0.2, infant: 0.3, child: 0.3, teen: 0.4, young: 0.5, middle: 0.7, old: 1}
female_share: 0.52
course: [hours, days]
findings:
  syncope: 0.92
  dizziness: 0.45
  presyncope: 0.35
  fall: 0.35
  ecg.normal: 0.45
  palpitations: 0.1
  postictal_state: 0.02
  chest_pain: 0.05
  faint_trigger: 0.08
  postural_drop: 0.05
  focal_weakness: 0.01
settled_by: [ECG and rhythm monitoring, Postural blood pressure, Echocardiography]
treatments: [observation]
