# Model-written; not reviewed by a clinician.
name: Coccidioidomycosis
synonyms: [Valley fever, San Joaquin Valley fever, Coccidioides infection, Coccidioides immitis infection,
  Desert rheumatism]
icd10cm: B38.9
urgency: urgent
department: infectious_diseases
summary: >-
  One to three weeks after dust exposure in Arizona, New Mexico or California, a patient has fever, cough, pleuritic
  chest pain, marked fatigue and joint pain, often with tender red nodules on the shins. Chest radiograph shows a
  unilateral infiltrate with hilar adenopathy or a thin-walled cavity, and there may be eosinophilia. Serology is
  positive; tissue shows large spherules filled with endospores. It can spread to skin, bone and meninges.
per_100k: 4
age: {newborn: 0, infant: 0.03, child: 0.15, teen: 0.35, young: 0.9, middle: 1, old: 1}
female_share: 0.45
course: [days, weeks]
findings:
  fever: 0.72
  cough: 0.78
  fatigue: 0.72
  pleuritic_chest_pain: 0.4
  dyspnoea: 0.35
  joint_pain: 0.42
  erythema_nodosum: 0.3
  headache: 0.28
  night_sweats: 0.3
  weight_loss: 0.25
  southwest_us_exposure: 0.92
  outdoor_exposure: 0.25
  soil_exposure: 0.2
  eosinophilia: 0.28
  cxr.infiltration: 0.55
  hilar_lymphadenopathy: 0.3
  cavitation: 0.1
  cxr.nodule: 0.2
  spherules: 0.88
settled_by: [Coccidioides serology, Culture or histology]
treatments: [medication, observation]
