# Model-written; not reviewed by a clinician.
name: Mallory-Weiss tear
synonyms: [Mallory-Weiss syndrome, Gastroesophageal laceration syndrome, Esophageal mucosal tear]
icd10cm: K22.6
urgency: urgent
department: gastroenterology
summary: >-
  A young or middle-aged adult has repeated forceful vomiting or retching, after an alcohol binge or with bulimia or
  pregnancy, and then vomits streaks or a cupful of bright red blood. There may be mild epigastric pain. Vital signs are
  usually stable and the chest is normal. Endoscopy shows a longitudinal mucosal laceration at the gastroesophageal
  junction.
per_100k: 7
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.3
course: [hours]
findings:
  haematemesis: 0.96
  retching: 0.8
  nausea: 0.55
  alcohol_excess: 0.5
  recent_alcohol_intake: 0.45
  epigastric_pain: 0.35
  purging: 0.1
  melaena: 0.12
  tachycardia: 0.25
  dizziness: 0.15
  mucosal_tear: 0.88
  hypotension: 0.07
  subcutaneous_emphysema: 0.01
  fever: 0.02
  varices: 0.04
settled_by: [Upper endoscopy]
treatments: [supportive, interventional, medication]
