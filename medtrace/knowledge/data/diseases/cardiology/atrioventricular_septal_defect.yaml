# Model-written; not reviewed by a clinician.
name: Atrioventricular septal defect
synonyms: [Endocardial cushion defect, Atrioventricular canal defect, Complete atrioventricular canal, AVSD]
icd10cm: Q21.20
urgency: urgent
department: cardiology
summary: >-
  An infant with Down syndrome has fast breathing, sweating with feeds and poor weight gain by six weeks. There is a
  hyperactive precordium, a loud fixed split second sound, a holosystolic murmur and hepatomegaly. ECG shows a superior
  QRS axis, and x-ray cardiomegaly with increased pulmonary markings. Echocardiography shows a primum atrial defect, an
  inlet ventricular defect and a common atrioventricular valve.
per_100k: 0.6
age: {newborn: 1, infant: 0.8, child: 0.03, teen: 0.005, young: 0.002, middle: 0, old: 0}
female_share: 0.53
course: [weeks]
findings:
  dx.down_syndrome: 0.5
  trisomy_21_karyotype: 0.45
  upslanting_fissures: 0.4
  single_palmar_crease: 0.3
  hypotonia: 0.35
  common_av_valve: 0.9
  septal_defect_atrial: 0.55
  septal_defect_ventricular: 0.55
  pansystolic_murmur: 0.7
  fixed_split_s2: 0.35
  loud_p2: 0.4
  sweating_with_feeds: 0.55
  failure_to_thrive: 0.6
  tachypnoea: 0.7
  hepatomegaly: 0.4
  left_axis_deviation: 0.75
  cxr.cardiomegaly: 0.7
  pulmonary_plethora: 0.7
  cyanosis: 0.15
  dyspnoea: 0.55
settled_by: [Echocardiography, ECG]
treatments: [surgery, medication]
