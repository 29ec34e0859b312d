# Model-written; not reviewed by a clinician.
name: Lower gastrointestinal haemorrhage
synonyms: [Lower gastrointestinal bleeding, Lower GI bleed]
icd10cm: K92.2
urgency: urgent
department: gastroenterology
implies: gastrointestinal_bleeding
is_a: gastrointestinal_haemorrhage
summary: >-
  An older adult passes red or maroon blood and clots by rectum, usually without pain, often on aspirin or an
  anticoagulant. Hemoglobin falls.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.002, young: 0.02, middle: 0.12, old: 1}
female_share: 0.5
course: [hours, days]
findings:
  rectal_bleeding: 0.95
  painless_rectal_bleeding: 0.55
  low_haemoglobin: 0.58
  dizziness: 0.28
  tachycardia: 0.28
  anticoagulant_use: 0.25
  aspirin: 0.32
  hypotension: 0.12
  haematemesis: 0.01
settled_by: [Colonoscopy, CT angiography]
treatments: [supportive, interventional]
