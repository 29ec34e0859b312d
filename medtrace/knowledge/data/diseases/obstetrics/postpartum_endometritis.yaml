# Model-written; not reviewed by a clinician.
name: Postpartum endometritis
synonyms: [Endometritis, Puerperal endometritis, Endomyometritis, Puerperal sepsis]
icd10cm: O86.12
urgency: urgent
department: obstetrics
summary: >-
  Two to ten days after delivery, especially a cesarean after prolonged labor or prolonged rupture of membranes, a woman
  has fever, chills, malaise and lower abdominal pain. The uterus is soft and markedly tender, and the lochia is foul
  smelling or purulent. She is tachycardic with a leukocytosis. The incision, breasts and lungs appear normal, and
  urinalysis is unremarkable.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0, teen: 0.2, young: 1, middle: 0.08, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  postpartum: 0.93
  fever: 0.96
  uterine_tenderness: 0.82
  foul_lochia: 0.62
  foul_vaginal_discharge: 0.72
  lower_abdominal_pain: 0.7
  previous_caesarean: 0.58
  tachycardia: 0.65
  leucocytosis: 0.72
  chills: 0.38
  prolonged_membrane_rupture: 0.25
  prolonged_labour: 0.28
  vaginal_bleeding: 0.28
  boggy_uterus: 0.2
  malaise: 0.3
  breast_erythema: 0.01
  cva_tenderness: 0.02
settled_by: [Clinical diagnosis, "Blood count, urine culture and pelvic ultrasound"]
treatments: [antibiotics]
