# Model-written; not reviewed by a clinician.
name: Postpartum haemorrhage
synonyms: [Primary postpartum haemorrhage, Secondary postpartum haemorrhage]
icd10cm: O72.1
urgency: emergency
department: obstetrics
implies: postpartum_bleeding
summary: >-
  Within hours or up to six weeks after delivery, a woman bleeds heavily with clots and becomes pale, dizzy and
  tachycardic. Atony, a tear, retained tissue and coagulopathy are sought.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.06, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  postpartum: 0.95
  postpartum_bleeding: 0.92
  heavy_vaginal_bleeding: 0.75
  tachycardia: 0.55
  hypotension: 0.35
  boggy_uterus: 0.4
  dizziness: 0.38
  low_haemoglobin: 0.5
  retained_products: 0.18
settled_by: ['Examination of the uterus, birth canal and placenta', Blood count and coagulation tests]
treatments: [medication, supportive, surgery]
