# Model-written; not reviewed by a clinician.
name: Gastro-oesophageal reflux disease
synonyms: [Gastro-esophageal reflux disease, GORD, GERD, Gastroesophageal reflux disease, Gastroesophageal reflux, Acid
  reflux, Reflux oesophagitis, Reflux esophagitis, GE reflux, Laryngopharyngeal reflux, Esophageal reflux]
icd10cm: K21.9
urgency: routine
department: gastroenterology
term: known_reflux
summary: >-
  An overweight adult has months of burning pain behind the sternum after large or spicy meals and on lying down, with a
  sour taste and regurgitation. Antacids relieve it. There may be a night cough, morning hoarseness, throat clearing or
  dental erosion. Examination is normal. Endoscopy is normal or shows distal esophageal erosions or a hiatal hernia, and
  pH monitoring shows excess acid exposure.
per_100k: 1500
age: {newborn: 0.2, infant: 0.4, child: 0.1, teen: 0.2, young: 0.7, middle: 1, old: 0.9}
female_share: 0.52
course: [weeks, months, years]
findings:
  heartburn: 0.78
  acid_regurgitation: 0.56
  chest_pain: 0.62
  burning_chest_pain: 0.5
  central_chest_pain: 0.42
  pressure_chest_pain: 0.08
  exertional_chest_pain: 0.03
  worse_after_meals: 0.58
  worse_lying_down: 0.48
  relieved_by_antacid: 0.48
  epigastric_pain: 0.36
  belching: 0.32
  nausea: 0.22
  abdominal_distension: 0.17
  dysphagia: 0.14
  cough: 0.24
  chronic_cough: 0.16
  dry_cough: 0.16
  nocturnal_cough: 0.12
  hoarseness: 0.12
  sore_throat: 0.11
  episodic_symptoms: 0.42
  dyspnoea: 0.08
  fever: 0.015
  tachycardia: 0.06
  hypoxaemia: 0.01
  known_reflux: 0.45
  obesity: 0.36
  smoking: 0.3
  pregnancy: 0.06
  oesophagitis: 0.36
  raised_troponin: 0.01
  cxr.hernia: 0.16
  abdominal_pain: 0.45
  antacid: 0.35
  ppi: 0.3
  globus: 0.15
  enamel_erosion: 0.06
  normal_endoscopy: 0.45
  halitosis: 0.08
  weight_loss: 0.02
  progressive_dysphagia: 0.01
  barrett_mucosa: 0.08
  odynophagia: 0.06
settled_by: [Trial of a proton pump inhibitor, Upper endoscopy, "24-hour pH monitoring"]
treatments: [medication, lifestyle]
