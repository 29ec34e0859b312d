# Model-written; not reviewed by a clinician.
name: Nasal polyps
synonyms: [Nasal polyposis, Sinonasal polyposis]
icd10cm: J33.9
urgency: routine
department: otolaryngology
term: nasal_polyps
summary: >-
  Both nostrils are blocked for months and smell is lost. Pale, grape-like swellings are seen in the nose, often with
  asthma.
per_100k: 60
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.38
course: [months, years]
findings:
  nasal_polyps: 0.97
  nasal_obstruction: 0.92
  anosmia: 0.65
  postnasal_drip: 0.5
  known_asthma: 0.35
  sinus_opacification: 0.65
  epistaxis: 0.03
settled_by: [Nasal endoscopy, CT of the sinuses]
treatments: [medication, surgery]
