# Model-written; not reviewed by a clinician.
name: Tetralogy of Fallot
synonyms: [Fallot tetralogy, Fallot's tetralogy, TOF]
icd10cm: Q21.3
urgency: urgent
department: cardiology
implies: congenital_heart_disease
summary: >-
  An infant or toddler has spells of deep cyanosis and rapid breathing when crying or feeding, and an older child squats
  during play for relief. There is clubbing, a harsh systolic ejection murmur at the left upper sternal border and a
  single second sound. X-ray shows a boot-shaped heart with decreased pulmonary markings. Echocardiography shows a
  ventricular septal defect, overriding aorta, outflow obstruction and right ventricular hypertrophy.
per_100k: 0.6
age: {newborn: 1, infant: 0.9, child: 0.1, teen: 0.008, young: 0.002, middle: 0, old: 0}
female_share: 0.45
course: [weeks, months]
findings:
  cyanosis: 0.88
  cyanotic_spells: 0.6
  squatting_relief: 0.35
  ejection_murmur: 0.85
  left_upper_sternal_murmur: 0.7
  single_s2: 0.45
  parasternal_heave: 0.35
  precordial_thrill: 0.25
  clubbing: 0.25
  hypoxaemia: 0.8
  boot_shaped_heart: 0.55
  pulmonary_oligaemia: 0.55
  overriding_aorta: 0.9
  septal_defect_ventricular: 0.88
  right_ventricular_hypertrophy: 0.85
  right_axis_deviation: 0.65
  raised_haemoglobin: 0.35
  failure_to_thrive: 0.35
  poor_feeding: 0.3
  exertional_dyspnoea: 0.35
  syncope: 0.1
  deletion_22q11: 0.12
  oxygen_unresponsive_cyanosis: 0.3
  pulmonary_plethora: 0.02
settled_by: [Echocardiography]
treatments: [surgery, medication]
