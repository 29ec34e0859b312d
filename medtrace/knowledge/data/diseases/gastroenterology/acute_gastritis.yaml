# Model-written; not reviewed by a clinician.
name: Acute gastritis
synonyms: [Erosive gastritis, Stress gastritis, NSAID gastropathy, Erosive gastropathy, Curling ulcer, Stress ulcer]
icd10cm: K29.00
urgency: routine
department: gastroenterology
implies: known_gastritis
summary: >-
  After anti-inflammatory drugs, heavy drinking or critical illness such as burns, an adult has days of burning
  epigastric discomfort, nausea and vomiting, sometimes with coffee-ground material or dark stools. The epigastrium is
  mildly tender without guarding, and lipase is normal. Endoscopy shows diffuse erythema, petechial hemorrhages and
  multiple superficial erosions of the stomach.
per_100k: 120
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.52
course: [days, weeks]
findings:
  epigastric_pain: 0.88
  epigastric_tenderness: 0.6
  nausea: 0.65
  vomiting: 0.4
  heartburn: 0.4
  postprandial_pain: 0.3
  appetite_loss: 0.3
  nsaid: 0.5
  aspirin: 0.18
  alcohol_excess: 0.28
  critical_illness: 0.1
  haematemesis: 0.15
  melaena: 0.1
  relieved_by_antacid: 0.25
  gastric_erosions: 0.8
  fever: 0.03
  guarding: 0.03
  raised_lipase: 0.02
  h_pylori_test: 0.3
  bloating: 0.35
settled_by: [Upper endoscopy, Helicobacter pylori test]
treatments: [medication, lifestyle]
