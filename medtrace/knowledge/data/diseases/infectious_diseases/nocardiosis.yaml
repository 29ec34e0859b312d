# Model-written; not reviewed by a clinician.
name: Nocardiosis
synonyms: [Nocardia infection, Pulmonary nocardiosis, Nocardia asteroides infection, Disseminated nocardiosis]
icd10cm: A43.9
urgency: urgent
department: infectious_diseases
summary: >-
  A transplant recipient or patient on long-term steroids has weeks of fever, night sweats, weight loss and productive
  cough, sometimes with headache, seizures or skin nodules. Chest imaging shows nodules or cavitating consolidation, and
  brain imaging may show ring-enhancing abscesses. Sputum shows aerobic, beaded, branching, filamentous gram-positive
  rods that are weakly acid-fast.
per_100k: 0.3
age: {newborn: 0, infant: 0.01, child: 0.05, teen: 0.08, young: 0.4, middle: 1, old: 1}
female_share: 0.33
course: [weeks, months]
findings:
  immunosuppression: 0.75
  organ_transplant: 0.3
  long_term_steroids: 0.42
  fever: 0.75
  productive_cough: 0.65
  dyspnoea: 0.45
  weight_loss: 0.42
  night_sweats: 0.35
  haemoptysis: 0.15
  cavitation: 0.4
  cxr.nodule: 0.45
  cxr.consolidation: 0.4
  ring_enhancing_lesion: 0.28
  headache: 0.25
  seizure: 0.1
  skin_nodule: 0.18
  soil_exposure: 0.18
  nocardia: 0.85
  branching_filaments: 0.9
  sulfur_granules: 0.02
settled_by: [Modified acid-fast stain and culture, Brain MRI]
treatments: [antibiotics]
