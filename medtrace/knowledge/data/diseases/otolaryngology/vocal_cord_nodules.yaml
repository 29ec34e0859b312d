# Model-written; not reviewed by a clinician.
name: Vocal cord nodules
synonyms: [Vocal cord nodule, Vocal fold nodules, Singer's nodules, Vocal nodules]
icd10cm: J38.2
urgency: routine
department: otolaryngology
summary: >-
  A singer, teacher or loud child has months of painless hoarseness with a breathy voice that tires and breaks, worse
  after use and better with rest. There is no difficulty swallowing, weight loss or neck mass. Laryngoscopy shows small,
  smooth, symmetric swellings on both vocal folds at the junction of the anterior and middle thirds.
per_100k: 40
age: {newborn: 0, infant: 0.01, child: 0.6, teen: 0.5, young: 1, middle: 0.6, old: 0.15}
female_share: 0.68
course: [weeks, months]
findings:
  hoarseness: 0.99
  voice_overuse: 0.85
  cord_nodules: 0.95
  voice_loss: 0.22
  postnasal_drip: 0.3
  globus: 0.2
  sore_throat: 0.15
  known_reflux: 0.22
  smoking: 0.2
  fever: 0.005
  weight_loss: 0.005
  dysphagia: 0.02
  neck_mass: 0.005
  stridor: 0.005
settled_by: [Laryngoscopy with stroboscopy]
treatments: [physiotherapy, lifestyle, surgery]
