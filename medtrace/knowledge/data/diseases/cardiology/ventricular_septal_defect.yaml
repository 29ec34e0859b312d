# Model-written; not reviewed by a clinician.
name: Ventricular septal defect
synonyms: [VSD, Interventricular septal defect, Perimembranous ventricular septal defect]
icd10cm: Q21.0
urgency: routine
department: cardiology
implies: septal_defect_ventricular
summary: >-
  An infant has a loud, harsh holosystolic murmur at the left lower sternal border, often with a thrill. With a large
  defect, at one to two months there is fast breathing, sweating with feeds, poor weight gain, hepatomegaly and chest
  infections, without cyanosis. Chest x-ray shows cardiomegaly with increased pulmonary markings. Echocardiography shows
  left-to-right flow across the ventricular septum.
per_100k: 5
age: {newborn: 0.8, infant: 1, child: 0.1, teen: 0.02, young: 0.008, middle: 0.002, old: 0.001}
female_share: 0.52
course: [weeks, months]
findings:
  pansystolic_murmur: 0.9
  left_lower_sternal_murmur: 0.88
  precordial_thrill: 0.4
  septal_defect_ventricular: 0.92
  left_to_right_shunt: 0.7
  sweating_with_feeds: 0.35
  poor_feeding: 0.4
  failure_to_thrive: 0.35
  tachypnoea: 0.4
  hepatomegaly: 0.22
  recurrent_chest_infections: 0.2
  hyperdynamic_precordium: 0.25
  diastolic_rumble: 0.15
  loud_p2: 0.18
  murmur_louder_with_handgrip: 0.12
  cxr.cardiomegaly: 0.4
  pulmonary_plethora: 0.4
  ecg.hypertrophy_pattern: 0.3
  prenatal_alcohol: 0.05
  dx.down_syndrome: 0.06
  cyanosis: 0.03
  raised_pulmonary_pressure: 0.25
settled_by: [Echocardiography]
treatments: [observation, medication, surgery]
