# Model-written; not reviewed by a clinician.
name: Gastric outlet obstruction
synonyms: [Pyloric obstruction, Acquired pyloric stenosis]
icd10cm: K31.1
urgency: urgent
department: general_surgery
summary: >-
  An adult with chronic peptic ulcer or a gastric or pancreatic tumor has early satiety, epigastric fullness and large
  nonbilious vomits of food eaten hours before, with weight loss. There is dehydration, upper abdominal distension and a
  succussion splash. Labs show hypokalemic, hypochloremic metabolic alkalosis. Imaging shows a greatly dilated stomach
  and endoscopy a narrowed pylorus.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.4
course: [days, weeks]
findings:
  vomiting: 0.96
  postprandial_vomiting: 0.7
  nonbilious_vomiting: 0.55
  undigested_food_regurgitation: 0.45
  early_satiety: 0.6
  epigastric_pain: 0.6
  weight_loss: 0.55
  abdominal_distension: 0.4
  succussion_splash: 0.55
  dehydration: 0.45
  hypokalaemia: 0.5
  hypochloraemia: 0.5
  metabolic_alkalosis: 0.5
  dx.peptic_ulcer: 0.35
  dilated_stomach: 0.75
  bilious_vomiting: 0.02
  dilated_small_bowel: 0.02
settled_by: [Upper endoscopy, Abdominal CT]
treatments: [supportive, interventional, surgery]
