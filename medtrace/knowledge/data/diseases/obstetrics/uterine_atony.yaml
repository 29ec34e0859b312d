# Model-written; not reviewed by a clinician.
name: Uterine atony
synonyms: [Atonic postpartum hemorrhage, Atony of the uterus]
icd10cm: O72.1
urgency: emergency
department: obstetrics
is_a: postpartum_haemorrhage
summary: >-
  Minutes to hours after delivery, a woman has heavy vaginal bleeding with clots. Labor was prolonged or induced, or the
  uterus was overdistended by a large baby, twins or polyhydramnios. The fundus is soft, boggy and above the umbilicus,
  and firms briefly with massage. The placenta was complete and no laceration is found. She becomes pale, tachycardic
  and hypotensive, with normal clotting tests.
per_100k: 45
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  postpartum: 0.8
  postpartum_bleeding: 0.72
  heavy_vaginal_bleeding: 0.72
  vaginal_bleeding: 0.98
  boggy_uterus: 0.85
  enlarged_uterus: 0.32
  tachycardia: 0.68
  hypotension: 0.48
  prolonged_labour: 0.38
  large_at_birth: 0.28
  multiparity: 0.35
  multiple_gestation: 0.13
  oxytocin: 0.32
  pallor: 0.3
  dizziness: 0.25
  pregnancy: 0.45
  low_haemoglobin: 0.32
  adherent_placenta: 0.02
  fever: 0.04
settled_by: [Bimanual palpation of the uterus and inspection of placenta and birth canal, Blood count and coagulation]
treatments: [medication, interventional, surgery]
