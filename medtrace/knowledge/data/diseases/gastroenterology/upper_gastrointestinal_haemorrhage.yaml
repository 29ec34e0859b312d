# Model-written; not reviewed by a clinician.
name: Upper gastrointestinal haemorrhage
synonyms: [Upper gastrointestinal bleeding, Upper GI bleed]
icd10cm: K92.2
urgency: emergency
department: gastroenterology
implies: gastrointestinal_bleeding
is_a: gastrointestinal_haemorrhage
summary: >-
  The patient vomits blood or coffee grounds or passes black tarry stools, often on an NSAID or anticoagulant, and is
  light-headed, pale and tachycardic. Hemoglobin is low and urea high.
per_100k: 40
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.4
course: [hours, days]
findings:
  melaena: 0.72
  haematemesis: 0.55
  low_haemoglobin: 0.72
  dizziness: 0.42
  tachycardia: 0.45
  pallor: 0.38
  epigastric_pain: 0.3
  nsaid: 0.32
  anticoagulant_use: 0.2
  hypotension: 0.22
settled_by: [Upper endoscopy, Blood count]
treatments: [interventional, medication, supportive]
