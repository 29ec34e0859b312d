# Model-written; not reviewed by a clinician.
name: Chronic pancreatitis
synonyms: [Chronic alcoholic pancreatitis, Chronic calcific pancreatitis]
icd10cm: K86.1
urgency: routine
department: gastroenterology
implies: malabsorption_history
summary: >-
  A middle-aged man with years of heavy drinking, smoking and repeated pancreatitis has recurrent epigastric pain
  radiating to the back and worse after meals, with bulky, greasy, foul stools, weight loss and new diabetes. Lipase is
  normal or barely raised and fecal elastase is low. Imaging shows an atrophic, calcified pancreas with an irregular
  dilated duct.
per_100k: 9
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.3
course: [months, years]
findings:
  epigastric_pain: 0.82
  radiation_to_back: 0.52
  postprandial_pain: 0.42
  episodic_symptoms: 0.48
  steatorrhoea: 0.7
  foul_stool: 0.42
  chronic_diarrhoea: 0.48
  weight_loss: 0.72
  alcohol_excess: 0.78
  smoking: 0.58
  dx.acute_pancreatitis: 0.48
  diabetes: 0.35
  hyperglycaemia: 0.38
  epigastric_tenderness: 0.48
  bloating: 0.28
  pancreatic_calcification: 0.75
  dilated_pancreatic_duct: 0.38
  low_faecal_elastase: 0.48
  raised_faecal_fat: 0.28
  low_vitamin_d: 0.18
  marked_lipase: 0.04
  fever: 0.03
settled_by: [Abdominal CT or MRCP, Fecal elastase]
treatments: [medication, lifestyle, interventional]
