# Model-written; not reviewed by a clinician.
name: Oesophageal atresia with tracheo-oesophageal fistula
synonyms: [Esophageal atresia with tracheo-esophageal fistula, Tracheoesophageal fistula, Esophageal atresia,
  Esophageal atresia with distal tracheoesophageal fistula, TEF]
icd10cm: Q39.1
urgency: emergency
department: paediatrics
summary: >-
  A newborn from a pregnancy with polyhydramnios drools frothy secretions and coughs, chokes and turns blue with the
  first feed. There is respiratory distress with coarse crackles and a gas-distended abdomen, and sometimes vertebral,
  anal, cardiac, renal or limb anomalies. A feeding tube cannot be advanced and is seen coiled in the upper esophagus on
  radiograph.
per_100k: 0.3
age: {newborn: 1, infant: 0.02, child: 0.002, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.45
course: [hours, days]
findings:
  drooling: 0.8
  choking: 0.75
  cough: 0.58
  cyanosis: 0.58
  poor_feeding: 0.6
  postprandial_vomiting: 0.4
  respiratory_distress: 0.58
  polyhydramnios: 0.58
  crackles: 0.28
  abdominal_distension: 0.35
  coiled_feeding_tube: 0.82
  vertebral_anomaly: 0.14
  murmur: 0.15
  cxr.infiltration: 0.22
  bilious_vomiting: 0.01
settled_by: [Passage of an orogastric tube with chest radiograph]
treatments: [surgery]
