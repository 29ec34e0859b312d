# Model-written; not reviewed by a clinician.
name: Retained placental tissue
synonyms: [Retained placenta, Retained products of conception, Retained placental fragments]
icd10cm: O72.2
urgency: emergency
department: obstetrics
summary: >-
  Hours to weeks after delivery, a woman has persistent or recurrent heavy vaginal bleeding with clots and cramps. The
  placenta was slow to deliver, needed manual removal or looked incomplete, with a missing cotyledon or torn vessels at
  its edge. The uterus is larger and softer than expected and the os may be open. Ultrasound shows an echogenic,
  vascular mass in the endometrial cavity.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days, weeks]
findings:
  postpartum: 0.9
  vaginal_bleeding: 0.96
  postpartum_bleeding: 0.55
  heavy_vaginal_bleeding: 0.55
  retained_products: 0.75
  adherent_placenta: 0.32
  enlarged_uterus: 0.38
  boggy_uterus: 0.32
  thickened_endometrium: 0.25
  lower_abdominal_pain: 0.32
  open_cervical_os: 0.2
  tachycardia: 0.35
  low_haemoglobin: 0.32
  fever: 0.12
settled_by: [Pelvic ultrasound with Doppler, Inspection of the placenta]
treatments: [surgery, medication]
