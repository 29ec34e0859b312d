# Model-written; not reviewed by a clinician.
name: Pulmonary valve stenosis
synonyms: [Pulmonic stenosis, Pulmonary stenosis, Pulmonic valve stenosis]
icd10cm: Q22.1
urgency: routine
department: cardiology
summary: >-
  A child or young adult, sometimes with Noonan syndrome, has no symptoms or mild exertional dyspnea. A harsh
  crescendo-decrescendo systolic murmur at the left second intercostal space grows louder with inspiration, preceded by
  an ejection click, with a widely split second sound. ECG shows right ventricular hypertrophy. Echocardiography shows a
  doming pulmonary valve with a gradient and poststenotic dilation of the artery.
per_100k: 1.5
age: {newborn: 1, infant: 0.8, child: 0.3, teen: 0.12, young: 0.05, middle: 0.01, old: 0.005}
female_share: 0.52
course: [months, years]
findings:
  ejection_murmur: 0.92
  left_upper_sternal_murmur: 0.88
  ejection_click: 0.55
  wide_split_s2: 0.45
  murmur_louder_on_inspiration: 0.35
  pulmonary_valve_gradient: 0.95
  right_ventricular_hypertrophy: 0.55
  right_axis_deviation: 0.5
  parasternal_heave: 0.3
  precordial_thrill: 0.25
  exertional_dyspnoea: 0.3
  fatigue: 0.25
  cyanosis: 0.1
  dx.noonan_syndrome: 0.08
  fixed_split_s2: 0.03
  murmur_to_carotids: 0.03
settled_by: [Echocardiography]
treatments: [interventional, observation]
