# Model-written; not reviewed by a clinician.
name: Placenta praevia
synonyms: [Placenta previa, Complete placenta previa, Marginal placenta previa]
icd10cm: O44.13
urgency: emergency
department: obstetrics
summary: >-
  A multiparous woman in the third trimester, often with a previous cesarean delivery, has sudden painless bright red
  vaginal bleeding, sometimes after intercourse. The uterus is soft and nontender, without contractions, and the fetus
  may be breech or transverse with a high presenting part. The fetal heart tracing is usually reassuring. Ultrasound
  shows the placenta covering the internal cervical os.
per_100k: 7
age: {newborn: 0, infant: 0, child: 0, teen: 0.04, young: 1, middle: 0.14, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  pregnancy: 0.99
  late_pregnancy: 0.88
  vaginal_bleeding: 0.95
  painless_vaginal_bleeding: 0.68
  low_lying_placenta: 0.62
  previous_caesarean: 0.45
  multiparity: 0.48
  heavy_vaginal_bleeding: 0.28
  postcoital_bleeding: 0.15
  malpresentation: 0.2
  fetal_heartbeat: 0.58
  smoking: 0.22
  sudden_onset: 0.35
  tachycardia: 0.22
  abdominal_pain: 0.05
  uterine_tenderness: 0.02
  fetal_distress: 0.06
  rigid_uterus: 0.01
settled_by: ["Transabdominal then transvaginal ultrasound, before any digital examination"]
treatments: [surgery, observation, supportive]
