# Model-written; not reviewed by a clinician.
name: Fetal growth restriction
synonyms: [Intrauterine growth restriction, Intrauterine growth retardation, IUGR, FGR]
icd10cm: O36.5990
urgency: urgent
department: obstetrics
summary: >-
  At a prenatal visit in the late second or third trimester, fundal height lags more than three centimeters behind
  dates. The mother often has hypertension, smokes, uses drugs or has gained little weight. Ultrasound shows an
  estimated fetal weight below the tenth percentile, often with a small abdomen and spared head, reduced amniotic fluid
  and absent or reversed end-diastolic flow in the umbilical artery.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0, teen: 0.2, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [weeks]
findings:
  pregnancy: 0.99
  late_pregnancy: 0.82
  small_for_dates: 0.9
  oligohydramnios: 0.42
  abnormal_umbilical_doppler: 0.35
  smoking: 0.38
  hypertension: 0.32
  raised_blood_pressure: 0.32
  reduced_fetal_movement: 0.2
  fetal_heartbeat: 0.55
  fetal_distress: 0.15
  recreational_drug_use: 0.12
  vaginal_bleeding: 0.03
settled_by: [Ultrasound biometry, Umbilical artery Doppler]
treatments: [observation, surgery]
