# Model-written; not reviewed by a clinician.
name: Menetrier disease
synonyms: [Giant hypertrophic gastritis, Hypoproteinemic hypertrophic gastropathy]
icd10cm: K29.60
urgency: routine
department: gastroenterology
summary: >-
  A middle-aged man has progressive epigastric pain, nausea, anorexia, diarrhea and weight loss, with swelling of the
  legs and face. Serum albumin is low without proteinuria or liver disease, and acid secretion is reduced. Endoscopy
  shows giant, brain-like rugal folds in the fundus and body, and biopsy shows foveolar hyperplasia with loss of
  parietal cells.
per_100k: 0.1
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.3
course: [months]
findings:
  epigastric_pain: 0.75
  weight_loss: 0.6
  nausea: 0.5
  vomiting: 0.35
  appetite_loss: 0.45
  diarrhoea: 0.3
  peripheral_oedema: 0.65
  low_albumin: 0.85
  low_total_protein: 0.45
  thick_gastric_folds: 0.96
  gastric_atrophy: 0.35
  proteinuria: 0.02
  refractory_ulcers: 0.02
settled_by: [Upper endoscopy with deep biopsy, Serum albumin]
treatments: [medication, surgery]
