# Model-written; not reviewed by a clinician.
name: Eisenmenger syndrome
synonyms: [Eisenmenger's syndrome, Eisenmenger complex, Eisenmenger physiology]
icd10cm: I27.83
urgency: urgent
department: cardiology
summary: >-
  An adolescent or young adult with an unrepaired septal defect or ductus, whose childhood murmur has faded, develops
  progressive exertional dyspnea, central cyanosis, clubbing, syncope and hemoptysis. There is a loud pulmonic second
  sound and right ventricular heave. Hematocrit is high and oxygen barely raises saturation. Echocardiography shows
  severe pulmonary hypertension with right ventricular hypertrophy and a reversed right-to-left shunt.
per_100k: 0.3
age: {newborn: 0, infant: 0.01, child: 0.25, teen: 0.7, young: 1, middle: 0.3, old: 0.02}
female_share: 0.58
course: [months, years]
findings:
  congenital_heart_disease: 0.85
  septal_defect_ventricular: 0.5
  septal_defect_atrial: 0.2
  left_to_right_shunt: 0.6
  cyanosis: 0.92
  clubbing: 0.8
  exertional_dyspnoea: 0.92
  fatigue: 0.6
  hypoxaemia: 0.92
  raised_haemoglobin: 0.8
  loud_p2: 0.8
  parasternal_heave: 0.55
  raised_pulmonary_pressure: 0.95
  right_ventricular_hypertrophy: 0.85
  right_axis_deviation: 0.65
  haemoptysis: 0.2
  syncope: 0.18
  differential_cyanosis: 0.15
  murmur: 0.55
  raised_jugular_venous_pressure: 0.35
  peripheral_oedema: 0.3
  dx.down_syndrome: 0.15
  hyperuricaemia: 0.45
settled_by: [Echocardiography, Right heart catheterisation]
treatments: [medication, supportive]
