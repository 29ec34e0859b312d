# Model-written; not reviewed by a clinician.
name: Uterine rupture
synonyms: [Ruptured uterus, Uterine scar rupture]
icd10cm: O71.1
urgency: emergency
department: obstetrics
summary: >-
  A woman in labor with a previous cesarean delivery or myomectomy, often receiving oxytocin, has sudden severe tearing
  abdominal pain, after which contractions stop. The fetal heart rate drops abruptly, the presenting part recedes from
  its earlier station and fetal parts are easily felt through the tender abdomen. There is variable vaginal bleeding,
  with maternal tachycardia and hypotension from bleeding into the abdomen.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0, teen: 0.02, young: 1, middle: 0.12, old: 0}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  pregnancy: 0.97
  late_pregnancy: 0.9
  previous_caesarean: 0.82
  abdominal_pain: 0.85
  severe_abdominal_pain: 0.55
  loss_of_station: 0.68
  fetal_distress: 0.82
  uterine_contractions: 0.72
  vaginal_bleeding: 0.58
  sudden_onset: 0.55
  tachycardia: 0.65
  hypotension: 0.48
  oxytocin: 0.28
  abdominal_tenderness: 0.5
  multiparity: 0.42
  open_cervical_os: 0.42
  prolonged_labour: 0.2
  rigid_uterus: 0.04
settled_by: ["Clinical diagnosis with fetal monitoring, confirmed at laparotomy"]
treatments: [surgery, supportive]
