# Model-written; not reviewed by a clinician.
name: CHARGE syndrome
synonyms: [CHARGE association, Hall-Hittner syndrome, CHD7 disorder]
icd10cm: Q89.89
urgency: urgent
department: genetics
summary: >-
  An infant has a coloboma of the iris or retina, a heart defect, choanal atresia with cyanosis that eases on crying,
  poor growth and development, small genitals, and short cup-shaped ears with deafness. Facial palsy, swallowing
  difficulty and cleft palate are common. Imaging shows hypoplastic semicircular canals and testing shows a CHD7
  mutation.
per_100k: 0.25
age: {newborn: 1, infant: 0.4, child: 0.1, teen: 0.02, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days, months]
findings:
  coloboma: 0.82
  catheter_will_not_pass_nose: 0.55
  cyanosis_relieved_by_crying: 0.32
  low_set_ears: 0.88
  hearing_loss: 0.75
  murmur: 0.62
  congenital_heart_disease: 0.55
  developmental_delay: 0.65
  failure_to_thrive: 0.55
  undescended_testis: 0.3
  facial_weakness: 0.35
  poor_feeding: 0.65
  cleft_lip_palate: 0.22
settled_by: [CHD7 gene test, Temporal bone CT and echocardiography]
treatments: [surgery, supportive]
