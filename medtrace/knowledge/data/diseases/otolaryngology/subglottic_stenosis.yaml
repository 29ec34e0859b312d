# Model-written; not reviewed by a clinician.
name: Subglottic stenosis
synonyms: [Tracheal stenosis, Laryngotracheal stenosis]
icd10cm: J38.6
urgency: urgent
department: otolaryngology
summary: >-
  Weeks to months after intubation there is stridor and breathlessness that inhalers do not help. Endoscopy shows a
  narrowed airway.
per_100k: 3
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.6
course: [weeks, months]
findings:
  stridor: 0.8
  exertional_dyspnoea: 0.7
  ventilated: 0.65
  noisy_breathing: 0.6
  hoarseness: 0.3
  barking_cough: 0.2
  stenosis_anywhere: 0.7
  fever: 0.03
settled_by: [Laryngoscopy and bronchoscopy]
treatments: [surgery, interventional]
