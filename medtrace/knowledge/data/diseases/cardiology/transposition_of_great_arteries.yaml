# Model-written; not reviewed by a clinician.
name: Transposition of the great arteries
synonyms: [Transposition of the great vessels, Transposition of great vessels,
  Dextro-transposition of the great arteries, D-TGA]
icd10cm: Q20.3
urgency: emergency
department: cardiology
summary: >-
  A term newborn, often a large boy of a diabetic mother, is deeply cyanotic within hours of birth and does not improve
  with oxygen. There is tachypnea with little distress, a single loud second heart sound and usually no murmur. Chest
  x-ray shows an egg-shaped heart with a narrow mediastinum and increased pulmonary markings. Echocardiography shows the
  aorta arising from the right ventricle.
per_100k: 0.4
age: {newborn: 1, infant: 0.03, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.33
course: [hours, days]
findings:
  cyanosis: 0.98
  oxygen_unresponsive_cyanosis: 0.75
  hypoxaemia: 0.97
  refractory_hypoxaemia: 0.55
  tachypnoea: 0.7
  single_s2: 0.6
  egg_on_string: 0.85
  pulmonary_plethora: 0.5
  maternal_diabetes: 0.25
  large_at_birth: 0.15
  present_from_birth: 0.5
  metabolic_acidosis: 0.4
  poor_feeding: 0.3
  murmur: 0.3
  ductal_flow: 0.45
  patent_foramen_ovale: 0.35
  septal_defect_ventricular: 0.3
  right_ventricular_hypertrophy: 0.3
  fever: 0.02
  pulmonary_oligaemia: 0.03
settled_by: [Echocardiography]
treatments: [medication, interventional, surgery]
