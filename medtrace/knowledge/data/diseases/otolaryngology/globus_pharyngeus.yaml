# Model-written; not reviewed by a clinician.
name: Globus pharyngeus
synonyms: [Globus sensation]
icd10cm: F45.8
urgency: routine
by_exclusion: true
department: otolaryngology
term: globus
summary: >-
  A lump is felt in the throat between meals, and eases on eating. Nothing sticks, and there is no pain, hoarseness or
  loss of weight.
per_100k: 100
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.65
course: [weeks, months]
findings:
  globus: 0.98
  anxiety: 0.38
  heartburn: 0.35
  solid_dysphagia: 0.03
  odynophagia: 0.02
  weight_loss: 0.01
  neck_mass: 0.01
settled_by: [Laryngoscopy]
treatments: [observation, medication]
