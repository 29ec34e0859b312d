# Model-written; not reviewed by a clinician.
name: Invasive aspergillosis
synonyms: [Invasive pulmonary aspergillosis, Angioinvasive aspergillosis, Aspergillus pneumonia]
icd10cm: B44.0
urgency: emergency
department: infectious_diseases
summary: >-
  A patient with prolonged neutropenia from leukemia treatment, a stem cell transplant or high-dose steroids has fever
  that persists on broad-spectrum antibiotics, with cough, pleuritic chest pain and hemoptysis. CT shows lung nodules
  surrounded by a ground-glass halo that later cavitate with an air crescent. Galactomannan is positive, and biopsy
  shows septate hyphae branching at acute angles and invading vessels.
per_100k: 1.5
age: {newborn: 0.02, infant: 0.03, child: 0.15, teen: 0.2, young: 0.45, middle: 1, old: 0.9}
female_share: 0.4
course: [days, weeks]
findings:
  fever: 0.88
  fever_despite_antibiotics: 0.45
  cough: 0.7
  pleuritic_chest_pain: 0.42
  haemoptysis: 0.38
  dyspnoea: 0.55
  neutropenia: 0.65
  chemotherapy: 0.55
  immunosuppression: 0.7
  stem_cell_transplant: 0.22
  corticosteroid: 0.35
  cxr.nodule: 0.65
  ground_glass: 0.42
  cavitation: 0.3
  cxr.infiltration: 0.45
  aspergillus_seen: 0.88
  mucor_hyphae: 0.01
settled_by: [Chest CT, Galactomannan, Bronchoscopy with culture]
treatments: [medication]
