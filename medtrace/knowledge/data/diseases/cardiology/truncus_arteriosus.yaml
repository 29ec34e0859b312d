# Model-written; not reviewed by a clinician.
name: Truncus arteriosus
synonyms: [Persistent truncus arteriosus, Common arterial trunk]
icd10cm: Q20.0
urgency: emergency
department: cardiology
summary: >-
  In the first weeks, an infant, often with 22q11 deletion, has mild cyanosis, fast breathing, sweating and poor
  feeding. Pulses are bounding, with a single loud second sound, an ejection click and a systolic murmur. X-ray shows
  cardiomegaly, increased pulmonary markings and sometimes a right aortic arch or absent thymus. Echocardiography shows
  one great vessel overriding a ventricular septal defect.
per_100k: 0.1
age: {newborn: 1, infant: 0.25, child: 0.002, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days, weeks]
findings:
  single_arterial_trunk: 0.95
  septal_defect_ventricular: 0.85
  cyanosis: 0.75
  hypoxaemia: 0.75
  tachypnoea: 0.8
  respiratory_distress: 0.5
  poor_feeding: 0.65
  sweating_with_feeds: 0.4
  collapsing_pulse: 0.55
  single_s2: 0.7
  ejection_click: 0.4
  systolic_murmur: 0.75
  cxr.cardiomegaly: 0.8
  pulmonary_plethora: 0.8
  hepatomegaly: 0.4
  deletion_22q11: 0.35
  hypocalcaemia: 0.2
  absent_thymic_shadow: 0.2
  cleft_lip_palate: 0.1
settled_by: [Echocardiography]
treatments: [surgery, medication]
