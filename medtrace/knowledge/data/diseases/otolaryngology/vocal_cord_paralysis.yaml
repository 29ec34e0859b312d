# Model-written; not reviewed by a clinician.
name: Vocal cord paralysis
synonyms: [Vocal cord palsy, Vocal fold paralysis, Recurrent laryngeal nerve palsy]
icd10cm: J38.00
urgency: routine
department: otolaryngology
summary: >-
  After neck or chest surgery, or with a tumor, the voice is weak and breathy and drinks cause coughing. One cord does
  not move.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.52
course: [weeks, months]
findings:
  hoarseness: 0.95
  choking: 0.35
  thyroid_surgery: 0.3
  recent_surgery: 0.35
  dysphagia: 0.3
  stridor: 0.1
  sore_throat: 0.05
  fever: 0.01
settled_by: [Laryngoscopy, CT of the neck and chest]
treatments: [surgery, physiotherapy]
