# Model-written; not reviewed by a clinician.
name: Intrauterine fetal death
synonyms: [Intrauterine fetal demise, Stillbirth, Fetal demise, IUFD]
icd10cm: O36.4XX0
urgency: urgent
department: obstetrics
summary: >-
  A woman beyond 20 weeks of gestation has not felt the baby move for a day or more. She may have diabetes, hypertension
  or a thrombophilia, or smoke. Fetal heart tones cannot be found with Doppler and the uterus may be small for dates.
  The cervix is closed. Ultrasound confirms absent fetal cardiac activity, sometimes with overlapping skull bones.
  Fibrinogen falls if retention is prolonged.
per_100k: 7
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.14, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  pregnancy: 0.99
  late_pregnancy: 0.68
  mid_pregnancy: 0.3
  absent_fetal_heartbeat: 0.96
  reduced_fetal_movement: 0.82
  small_for_dates: 0.28
  closed_cervical_os: 0.28
  hypertension: 0.18
  diabetes: 0.15
  smoking: 0.22
  vaginal_bleeding: 0.12
  oligohydramnios: 0.15
  low_fibrinogen: 0.06
settled_by: [Ultrasound for fetal cardiac activity, Coagulation panel and placental examination]
treatments: [medication, supportive]
