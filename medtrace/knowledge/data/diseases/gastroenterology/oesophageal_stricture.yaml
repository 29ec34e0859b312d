# Model-written; not reviewed by a clinician.
name: Oesophageal stricture
synonyms: [Esophageal stricture, Peptic stricture, Benign esophageal stricture, Esophageal stenosis]
icd10cm: K22.2
urgency: routine
department: gastroenterology
summary: >-
  An older adult with years of reflux, or earlier caustic injury or radiation, has slowly progressive difficulty
  swallowing solids such as meat and bread while liquids pass normally. Heartburn often lessens as the swallowing
  worsens, and appetite and weight are preserved. Barium swallow and endoscopy show a smooth, symmetric, circumferential
  narrowing of the distal esophagus with benign biopsies.
per_100k: 11
age: {newborn: 0, infant: 0.02, child: 0.03, teen: 0.03, young: 0.2, middle: 0.7, old: 1}
female_share: 0.45
course: [months, years]
findings:
  dysphagia: 0.97
  solid_dysphagia: 0.85
  progressive_dysphagia: 0.55
  food_impaction: 0.25
  known_reflux: 0.7
  heartburn: 0.55
  caustic_exposure: 0.08
  radiotherapy: 0.06
  oesophageal_narrowing: 0.92
  oesophagitis: 0.35
  cxr.hernia: 0.25
  weight_loss: 0.14
  liquid_dysphagia: 0.07
  oesophageal_mass: 0.01
settled_by: [Upper endoscopy with biopsy, Barium swallow]
treatments: [interventional, medication]
