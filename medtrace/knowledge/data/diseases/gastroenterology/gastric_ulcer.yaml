# Model-written; not reviewed by a clinician.
name: Gastric ulcer
synonyms: [Stomach ulcer, Gastric peptic ulcer, Gastric ulcer disease]
icd10cm: K25.9
urgency: urgent
department: gastroenterology
is_a: peptic_ulcer
implies: gastric_ulcer_seen
summary: >-
  A middle-aged or older adult on regular anti-inflammatory drugs or with Helicobacter pylori has gnawing epigastric
  pain that worsens soon after eating, with nausea, early fullness and some weight loss. Coffee-ground vomit, black
  stools and anemia may follow. Endoscopy shows a round ulcer with smooth margins on the lesser curvature or antrum,
  with benign biopsies.
per_100k: 35
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.52
course: [weeks, months]
findings:
  epigastric_pain: 0.88
  postprandial_pain: 0.65
  epigastric_tenderness: 0.6
  nsaid: 0.6
  aspirin: 0.25
  h_pylori_test: 0.5
  nausea: 0.45
  weight_loss: 0.3
  early_satiety: 0.22
  melaena: 0.28
  haematemesis: 0.2
  low_haemoglobin: 0.35
  smoking: 0.4
  gastric_ulcer_seen: 0.9
  pain_relieved_by_food: 0.06
  fever: 0.02
settled_by: [Upper endoscopy with biopsy, Helicobacter pylori test]
treatments: [medication, antibiotics]
