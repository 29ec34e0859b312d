# Model-written; not reviewed by a clinician.
name: Hiatus hernia
synonyms: [Hiatal hernia, Sliding hiatal hernia, Paraesophageal hernia, Paraesophageal hiatal hernia]
icd10cm: K44.9
urgency: routine
department: gastroenterology
term: cxr.hernia
summary: >-
  An overweight older adult has heartburn, regurgitation and fullness or chest discomfort after meals, worse on bending
  or lying down. Large hernias cause early satiety, difficulty swallowing, breathlessness or iron deficiency. Chest
  radiograph shows a retrocardiac air-fluid level, and barium swallow or endoscopy shows part of the stomach above the
  diaphragm.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.58
course: [months, years]
findings:
  heartburn: 0.65
  acid_regurgitation: 0.45
  worse_lying_down: 0.35
  worse_after_meals: 0.4
  epigastric_pain: 0.35
  chest_pain: 0.3
  early_satiety: 0.22
  dysphagia: 0.22
  belching: 0.25
  obesity: 0.5
  known_reflux: 0.5
  cxr.hernia: 0.9
  intrathoracic_stomach: 0.7
  microcytosis: 0.1
  weight_loss: 0.04
settled_by: [Barium swallow, Upper endoscopy]
treatments: [medication, lifestyle, surgery]
