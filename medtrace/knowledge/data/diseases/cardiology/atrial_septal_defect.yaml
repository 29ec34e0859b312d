# Model-written; not reviewed by a clinician.
name: Atrial septal defect
synonyms: [Ostium secundum atrial septal defect, Secundum atrial septal defect, Interatrial septal defect]
icd10cm: Q21.10
urgency: routine
department: cardiology
implies: septal_defect_atrial
summary: >-
  A child without symptoms, or an adult with exertional dyspnea, palpitations or a paradoxical stroke, has a widely
  split second heart sound that does not vary with breathing and a soft systolic ejection murmur at the left upper
  sternal border. There is a right ventricular heave. ECG shows right axis deviation and incomplete right bundle branch
  block. Echocardiography shows left-to-right atrial flow with right heart dilation.
per_100k: 4
age: {newborn: 0.6, infant: 0.8, child: 1, teen: 0.4, young: 0.3, middle: 0.15, old: 0.04}
female_share: 0.64
course: [months, years]
findings:
  fixed_split_s2: 0.8
  ejection_murmur: 0.75
  left_upper_sternal_murmur: 0.75
  septal_defect_atrial: 0.92
  left_to_right_shunt: 0.7
  parasternal_heave: 0.35
  diastolic_rumble: 0.15
  exertional_dyspnoea: 0.4
  fatigue: 0.35
  palpitations: 0.2
  recurrent_chest_infections: 0.15
  ecg.right_bundle_branch_block: 0.5
  right_axis_deviation: 0.45
  rv_strain: 0.65
  right_atrial_enlargement: 0.5
  pulmonary_plethora: 0.45
  cxr.cardiomegaly: 0.35
  previous_stroke: 0.05
  cyanosis: 0.02
  pansystolic_murmur: 0.04
  ecg.first_degree_av_block: 0.12
settled_by: [Echocardiography with bubble study]
treatments: [interventional, surgery, observation]
