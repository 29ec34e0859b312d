# Model-written; not reviewed by a clinician.
name: Duodenal ulcer
synonyms: [Duodenal ulcer disease, Duodenal peptic ulcer]
icd10cm: K26.9
urgency: urgent
department: gastroenterology
is_a: peptic_ulcer
implies: duodenal_ulcer_seen
summary: >-
  An adult has weeks of burning epigastric pain that comes two to three hours after meals and during the night and is
  relieved by eating or antacids, so weight is stable or rising. Black stools may occur. The epigastrium is mildly
  tender. Testing for Helicobacter pylori is positive, and endoscopy shows an ulcer in the duodenal bulb.
per_100k: 40
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.38
course: [weeks, months]
findings:
  epigastric_pain: 0.9
  pain_relieved_by_food: 0.7
  night_pain: 0.4
  relieved_by_antacid: 0.45
  epigastric_tenderness: 0.6
  h_pylori_test: 0.75
  nsaid: 0.3
  smoking: 0.4
  melaena: 0.28
  low_haemoglobin: 0.28
  nausea: 0.3
  weight_gain: 0.15
  duodenal_ulcer_seen: 0.9
  weight_loss: 0.05
  fever: 0.02
settled_by: [Upper endoscopy, Helicobacter pylori test]
treatments: [medication, antibiotics]
