# Model-written; not reviewed by a clinician.
name: Oropharyngeal dysphagia
synonyms: [Neurogenic dysphagia]
icd10cm: R13.12
urgency: routine
department: otolaryngology
implies: dysphagia
summary: >-
  After a stroke or with frailty, swallowing is slow to start, and drinks cause coughing or a wet voice. A swallow study
  shows residue or aspiration.
per_100k: 25
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.5
course: [weeks, months]
findings:
  dysphagia: 0.97
  choking: 0.55
  liquid_dysphagia: 0.5
  cough: 0.45
  aspiration_risk: 0.55
  previous_stroke: 0.38
  weight_loss: 0.3
  odynophagia: 0.04
settled_by: [Videofluoroscopic swallow study]
treatments: [physiotherapy, supportive]
