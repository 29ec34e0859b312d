# Model-written; not reviewed by a clinician.
name: VACTERL association
synonyms: [VATER association, VACTERL syndrome, VATER syndrome]
icd10cm: Q87.2
urgency: urgent
department: paediatrics
summary: >-
  A newborn has at least three of vertebral anomalies, an imperforate anus, a heart defect, tracheoesophageal fistula
  with esophageal atresia, kidney anomalies and radial or thumb defects. There is drooling and choking with feeds,
  failure to pass meconium and a murmur, often after polyhydramnios with a single umbilical artery. The face and
  karyotype are normal.
per_100k: 0.35
age: {newborn: 1, infant: 0.1, child: 0.01, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.42
course: [hours, days]
findings:
  vertebral_anomaly: 0.7
  imperforate_anus: 0.68
  murmur: 0.58
  septal_defect_ventricular: 0.42
  coiled_feeding_tube: 0.55
  drooling: 0.42
  choking: 0.38
  thumb_anomaly: 0.48
  delayed_meconium: 0.42
  polyhydramnios: 0.38
  single_umbilical_artery: 0.28
  hydronephrosis: 0.22
  fused_kidneys: 0.14
  coloboma: 0.02
settled_by: ["Spine radiographs, echocardiography and renal ultrasound"]
treatments: [surgery, supportive]
