# Model-written; not reviewed by a clinician.
name: Tricuspid atresia
synonyms: [Tricuspid valve atresia]
icd10cm: Q22.4
urgency: emergency
department: cardiology
summary: >-
  A newborn has central cyanosis that does not improve with oxygen, fast breathing and poor feeding. There is a single
  second heart sound and a holosystolic murmur at the left lower sternal border. ECG shows left axis deviation with tall
  peaked P waves and small right-sided R waves. X-ray shows decreased pulmonary markings. Echocardiography shows no
  tricuspid opening, a hypoplastic right ventricle and septal defects.
per_100k: 0.12
age: {newborn: 1, infant: 0.15, child: 0.003, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.47
course: [hours, days, weeks]
findings:
  cyanosis: 0.95
  oxygen_unresponsive_cyanosis: 0.55
  hypoxaemia: 0.92
  hypoplastic_right_ventricle: 0.92
  left_axis_deviation: 0.85
  right_atrial_enlargement: 0.6
  ecg.hypertrophy_pattern: 0.55
  single_s2: 0.6
  pansystolic_murmur: 0.65
  left_lower_sternal_murmur: 0.55
  pulmonary_oligaemia: 0.65
  septal_defect_atrial: 0.75
  septal_defect_ventricular: 0.7
  tachypnoea: 0.55
  poor_feeding: 0.45
  right_axis_deviation: 0.02
  right_ventricular_hypertrophy: 0.02
settled_by: [Echocardiography, ECG]
treatments: [medication, surgery]
