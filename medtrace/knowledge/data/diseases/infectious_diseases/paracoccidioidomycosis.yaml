# Model-written; not reviewed by a clinician.
name: Paracoccidioidomycosis
synonyms: [South American blastomycosis, Paracoccidioides infection]
icd10cm: B41.9
urgency: routine
department: infectious_diseases
summary: >-
  A middle-aged male farm worker from Brazil, Colombia or Venezuela, usually a smoker, has months of cough, dyspnea and
  weight loss with painful mulberry-like ulcers of the mouth and nose, hoarseness and enlarged cervical nodes. Chest
  imaging shows bilateral perihilar infiltrates. Microscopy shows large yeasts ringed by multiple buds, resembling a
  captain's wheel.
per_100k: 0.02
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.15, young: 0.5, middle: 1, old: 0.5}
female_share: 0.1
course: [months]
findings:
  latin_america_exposure: 0.97
  farm_work: 0.6
  smoking: 0.65
  cough: 0.68
  dyspnoea: 0.45
  weight_loss: 0.6
  oral_ulcers: 0.62
  cervical_lymphadenopathy: 0.52
  hoarseness: 0.22
  skin_ulcer: 0.25
  fever: 0.35
  bilateral_infiltrates: 0.55
  pilot_wheel_yeast: 0.92
  immigrant: 0.4
settled_by: [Microscopy of sputum or biopsy]
treatments: [medication]
