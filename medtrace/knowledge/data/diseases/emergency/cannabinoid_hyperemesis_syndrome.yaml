# Model-written; not reviewed by a clinician.
name: Cannabinoid hyperemesis syndrome
synonyms: [Cannabis hyperemesis syndrome]
icd10cm: R11.16
urgency: urgent
by_exclusion: true
department: emergency
summary: >-
  A young adult who has used cannabis daily for years has recurrent bouts of severe nausea, vomiting and crampy
  abdominal pain, with repeated emergency visits and unrevealing workups. Long hot showers give striking temporary
  relief. There is dehydration with a soft abdomen, sometimes hypokalemia or kidney injury, and normal lipase and
  imaging.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0, teen: 0.4, young: 1, middle: 0.2, old: 0.01}
female_share: 0.42
course: [days, months]
findings:
  cannabis_use: 0.98
  vomiting: 0.99
  cyclical_vomiting: 0.65
  nausea: 0.9
  hot_shower_relief: 0.8
  abdominal_pain: 0.8
  episodic_symptoms: 0.6
  retching: 0.35
  dehydration: 0.45
  hypokalaemia: 0.3
  weight_loss: 0.25
  fever: 0.02
  diarrhoea: 0.1
settled_by: [Clinical diagnosis]
treatments: [supportive, lifestyle]
