# Model-written; not reviewed by a clinician.
name: Barrett oesophagus
synonyms: [Barrett esophagus, Barrett's metaplasia, Barrett's]
icd10cm: K22.70
urgency: routine
department: gastroenterology
summary: >-
  An overweight middle-aged or older man, often a smoker, has many years of heartburn and acid regurgitation that are
  worse at night and after meals. Weight is stable. Endoscopy shows tongues of salmon-colored mucosa extending above the
  gastroesophageal junction, and biopsy shows columnar epithelium with goblet cells replacing the squamous lining.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.3
course: [years]
findings:
  heartburn: 0.8
  known_reflux: 0.8
  acid_regurgitation: 0.5
  worse_lying_down: 0.3
  obesity: 0.5
  smoking: 0.45
  ppi: 0.45
  antacid: 0.25
  cxr.hernia: 0.4
  barrett_mucosa: 0.96
  oesophagitis: 0.3
  dysphagia: 0.12
  weight_loss: 0.03
  oesophageal_mass: 0.01
settled_by: [Upper endoscopy with biopsies]
treatments: [medication, interventional, observation]
