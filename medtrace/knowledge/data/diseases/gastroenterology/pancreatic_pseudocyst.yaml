# Model-written; not reviewed by a clinician.
name: Pancreatic pseudocyst
synonyms: [Pseudocyst of the pancreas]
icd10cm: K86.3
urgency: urgent
department: gastroenterology
summary: >-
  About four to six weeks after acute pancreatitis or abdominal trauma, or with chronic alcoholic pancreatitis, a
  patient has persistent epigastric pain, early satiety, nausea and vomiting, with a smooth, tender upper abdominal
  mass. Amylase and lipase remain raised. CT shows a round, well-encapsulated fluid collection beside the pancreas
  pressing on the stomach.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.32
course: [weeks]
findings:
  dx.acute_pancreatitis: 0.78
  dx.chronic_pancreatitis: 0.25
  alcohol_excess: 0.6
  epigastric_pain: 0.85
  early_satiety: 0.48
  nausea: 0.55
  vomiting: 0.45
  epigastric_mass: 0.48
  epigastric_tenderness: 0.58
  abdominal_distension: 0.28
  weight_loss: 0.3
  radiation_to_back: 0.28
  raised_lipase: 0.62
  pancreatic_cyst: 0.94
  fever: 0.12
settled_by: [Contrast CT of the abdomen]
treatments: [observation, interventional]
