# Model-written; not reviewed by a clinician.
name: Gastroparesis
synonyms: [Diabetic gastroparesis, Gastric stasis]
icd10cm: K31.84
urgency: routine
department: gastroenterology
summary: >-
  A patient with longstanding, poorly controlled diabetes and neuropathy has months of nausea, early satiety, bloating
  and vomiting of undigested food hours after meals, with erratic glucose readings and weight loss. There may be
  epigastric distension and a succussion splash. Endoscopy shows retained food without obstruction, and scintigraphy
  shows delayed gastric emptying.
per_100k: 8
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.7
course: [months, years]
findings:
  nausea: 0.9
  vomiting: 0.72
  postprandial_vomiting: 0.45
  early_satiety: 0.8
  bloating: 0.65
  epigastric_pain: 0.45
  undigested_food_regurgitation: 0.35
  diabetes: 0.72
  poor_glycaemic_control: 0.45
  raised_hba1c: 0.55
  stocking_glove: 0.3
  weight_loss: 0.35
  succussion_splash: 0.2
  delayed_gastric_emptying: 0.85
  dilated_stomach: 0.3
  hypoglycaemia: 0.12
  fever: 0.01
settled_by: [Gastric emptying scintigraphy, Upper endoscopy]
treatments: [lifestyle, medication]
