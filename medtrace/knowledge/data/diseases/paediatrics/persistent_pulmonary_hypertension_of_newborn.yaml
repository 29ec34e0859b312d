# Model-written; not reviewed by a clinician.
name: Persistent pulmonary hypertension of the newborn
synonyms: [PPHN, Persistent fetal circulation, Neonatal pulmonary hypertension]
icd10cm: P29.30
urgency: emergency
department: paediatrics
summary: >-
  A term or post-term newborn with meconium aspiration, asphyxia or sepsis has severe labile cyanosis and respiratory
  distress in the first day, out of proportion to the chest film. Saturation is higher in the right hand than in the
  feet and the second heart sound is loud. Echocardiography shows a structurally normal heart with high pulmonary
  pressure and right-to-left ductal shunting.
per_100k: 2.5
age: {newborn: 1, infant: 0.005, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.43
course: [hours]
findings:
  cyanosis: 0.92
  hypoxaemia: 0.97
  refractory_hypoxaemia: 0.68
  respiratory_distress: 0.88
  tachypnoea: 0.88
  differential_cyanosis: 0.62
  loud_p2: 0.52
  raised_pulmonary_pressure: 0.92
  meconium_stained: 0.45
  birth_asphyxia: 0.38
  post_term_birth: 0.25
  systolic_murmur: 0.38
  ductal_flow: 0.52
  present_from_birth: 0.75
  pulmonary_oligaemia: 0.28
settled_by: [Echocardiography, Pre- and post-ductal saturations]
treatments: [medication, supportive]
