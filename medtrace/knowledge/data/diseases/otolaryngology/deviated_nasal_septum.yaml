# Model-written; not reviewed by a clinician.
name: Deviated nasal septum
synonyms: [Nasal septal deviation]
icd10cm: J34.2
urgency: routine
department: otolaryngology
summary: >-
  One side of the nose has long been blocked, often since an injury, with snoring and little help from sprays. The
  septum is bent and the opposite turbinate enlarged.
per_100k: 90
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.4
course: [months, years]
findings:
  nasal_obstruction: 0.97
  snoring: 0.38
  trauma: 0.25
  recurrent_sinusitis: 0.25
  epistaxis: 0.15
  postnasal_drip: 0.22
  facial_pressure: 0.15
  fever: 0.01
settled_by: [Rhinoscopy]
treatments: [surgery, medication]
