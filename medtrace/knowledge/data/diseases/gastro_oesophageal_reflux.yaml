# Model-written; not reviewed by a clinician.
name: Gastro-oesophageal reflux disease
synonyms: [GORD, GERD, Gastroesophageal reflux disease, Gastroesophageal reflux, Acid reflux, Reflux oesophagitis,
  Gastro-esophageal reflux disease, Reflux esophagitis]
icd10cm: K21.9
urgency: routine
summary: Recurrent burning behind the breastbone with a sour taste, worse after meals and on lying
  down and eased by antacids. Chronic cough or hoarseness may occur, and cardiac tests are normal.
prevalence: 0.044
age: {child: 0.2, young: 1.05, middle: 1.3, old: 0.85}
sex: {F: 1.0, M: 1.0}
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
settled_by: [Trial of a proton pump inhibitor, Upper endoscopy, Oesophageal pH monitoring]
