# Model-written; not reviewed by a clinician.
name: Placental abruption
synonyms: [Abruptio placentae, Placenta abruptio, Premature separation of the placenta, Concealed abruption]
icd10cm: O45.93
urgency: emergency
department: obstetrics
summary: >-
  A woman in the third trimester with hypertension, smoking, cocaine use or recent abdominal trauma has sudden, constant
  abdominal or back pain and dark vaginal bleeding, which may be concealed. The uterus is firm, rigid and tender, with
  frequent contractions. The fetal tracing shows late decelerations or bradycardia. Shock and low fibrinogen may follow.
  Ultrasound sometimes shows a retroplacental hematoma.
per_100k: 11
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  pregnancy: 0.99
  late_pregnancy: 0.88
  vaginal_bleeding: 0.82
  abdominal_pain: 0.85
  uterine_tenderness: 0.72
  rigid_uterus: 0.52
  uterine_contractions: 0.55
  fetal_distress: 0.55
  sudden_onset: 0.55
  back_pain: 0.22
  hypertension: 0.32
  raised_blood_pressure: 0.35
  smoking: 0.32
  cocaine_use: 0.18
  trauma: 0.25
  retroplacental_haematoma: 0.25
  tachycardia: 0.5
  hypotension: 0.25
  low_fibrinogen: 0.18
  reduced_fetal_movement: 0.2
  painless_vaginal_bleeding: 0.02
settled_by: [Clinical diagnosis with fetal monitoring, "Ultrasound, blood count and fibrinogen"]
treatments: [surgery, supportive]
