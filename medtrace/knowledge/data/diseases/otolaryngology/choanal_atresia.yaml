# Model-written; not reviewed by a clinician.
name: Choanal atresia
synonyms: [Congenital choanal atresia, Bilateral choanal atresia, Posterior choanal atresia]
icd10cm: Q30.0
urgency: emergency
department: otolaryngology
summary: >-
  A newborn has noisy, labored breathing and turns blue at rest and during feeding but becomes pink when crying. The
  lungs and heart are normal. A catheter cannot be passed through the nostrils into the pharynx. One-sided cases present
  later with persistent discharge from one nostril. CT shows bony or membranous blockage of the posterior nose.
  Coloboma, heart and ear anomalies may coexist.
per_100k: 0.2
age: {newborn: 1, infant: 0.1, child: 0.015, teen: 0.002, young: 0, middle: 0, old: 0}
female_share: 0.62
course: [hours, days]
findings:
  cyanosis_relieved_by_crying: 0.75
  catheter_will_not_pass_nose: 0.92
  cyanosis: 0.78
  cyanotic_spells: 0.4
  respiratory_distress: 0.65
  nasal_obstruction: 0.62
  poor_feeding: 0.62
  choking: 0.3
  stridor: 0.25
  present_from_birth: 0.6
  unilateral_nasal_discharge: 0.22
  apnoea: 0.25
  coloboma: 0.14
  low_set_ears: 0.14
  congenital_heart_disease: 0.18
  fever: 0.01
  crackles: 0.02
settled_by: [Passing a nasal catheter, CT of the nose]
treatments: [surgery, supportive]
