# Model-written; not reviewed by a clinician.
name: Gastrointestinal haemorrhage
synonyms: [Major gastrointestinal bleed]
icd10cm: K92.2
urgency: urgent
department: gastroenterology
term: gastrointestinal_bleeding
summary: >-
  There are black or bloody stools, or vomited blood, with dizziness and a falling hemoglobin, often on aspirin or an
  anticoagulant. The source is not yet known.
per_100k: 40
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.47
course: [hours, days]
findings:
  gastrointestinal_bleeding: 0.96
  melaena: 0.5
  rectal_bleeding: 0.4
  low_haemoglobin: 0.75
  faecal_occult_blood: 0.6
  dizziness: 0.35
  tachycardia: 0.4
  anticoagulant_use: 0.28
  nsaid: 0.25
  hypotension: 0.18
settled_by: [Upper endoscopy and colonoscopy, Blood count]
treatments: [interventional, supportive, medication]
