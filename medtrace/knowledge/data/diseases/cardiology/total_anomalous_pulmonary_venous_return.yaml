# Model-written; not reviewed by a clinician.
name: Total anomalous pulmonary venous return
synonyms: [Total anomalous pulmonary venous connection, Total anomalous pulmonary venous drainage, TAPVR, TAPVC]
icd10cm: Q26.2
urgency: emergency
department: cardiology
summary: >-
  A newborn has cyanosis and respiratory distress with pulmonary edema, or an older infant has mild cyanosis, fast
  breathing and poor growth. There is a right ventricular heave, a fixed split second sound and a pulmonary flow murmur.
  X-ray shows a snowman-shaped heart with increased markings. Echocardiography shows all pulmonary veins draining to the
  systemic veins, a dilated right heart and an atrial septal defect.
per_100k: 0.12
age: {newborn: 1, infant: 0.3, child: 0.003, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.42
course: [hours, days, weeks]
findings:
  snowman_sign: 0.85
  cyanosis: 0.88
  hypoxaemia: 0.9
  oxygen_unresponsive_cyanosis: 0.5
  tachypnoea: 0.85
  respiratory_distress: 0.6
  poor_feeding: 0.55
  failure_to_thrive: 0.3
  fixed_split_s2: 0.4
  ejection_murmur: 0.45
  left_upper_sternal_murmur: 0.4
  parasternal_heave: 0.4
  septal_defect_atrial: 0.8
  right_ventricular_hypertrophy: 0.65
  right_axis_deviation: 0.6
  right_atrial_enlargement: 0.55
  pulmonary_plethora: 0.65
  cxr.edema: 0.4
  hepatomegaly: 0.4
settled_by: [Echocardiography, CT angiography]
treatments: [surgery]
