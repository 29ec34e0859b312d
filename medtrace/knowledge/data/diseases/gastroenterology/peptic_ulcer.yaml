# Model-written; not reviewed by a clinician.
name: Peptic ulcer disease
synonyms: [Peptic ulcer, PUD, NSAID-induced peptic ulcer disease, Bleeding peptic ulcer, Gastroduodenal ulcer]
icd10cm: K27.9
urgency: urgent
department: gastroenterology
summary: >-
  An adult who takes anti-inflammatory drugs or aspirin, smokes or carries Helicobacter pylori has weeks of gnawing or
  burning epigastric pain related to meals, waking at night and eased by antacids. Some present with black tarry stools
  or coffee-ground vomit and anemia. There is mild epigastric tenderness. Endoscopy shows a clean, punched-out ulcer in
  the stomach or duodenum.
per_100k: 90
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.47
course: [days, weeks, months]
findings:
  epigastric_pain: 0.85
  epigastric_tenderness: 0.6
  nsaid: 0.5
  aspirin: 0.25
  h_pylori_test: 0.5
  postprandial_pain: 0.35
  pain_relieved_by_food: 0.28
  relieved_by_antacid: 0.35
  nausea: 0.4
  heartburn: 0.35
  melaena: 0.3
  haematemesis: 0.16
  faecal_occult_blood: 0.3
  low_haemoglobin: 0.35
  smoking: 0.4
  gastric_ulcer_seen: 0.45
  duodenal_ulcer_seen: 0.45
  fever: 0.02
  abdominal_rigidity: 0.01
  jaundice: 0.01
  bloating: 0.35
  weight_loss: 0.14
  acid_regurgitation: 0.22
settled_by: [Upper endoscopy, Helicobacter pylori test]
treatments: [medication, antibiotics, interventional]
