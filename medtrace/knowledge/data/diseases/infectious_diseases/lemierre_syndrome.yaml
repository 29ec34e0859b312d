# Model-written; not reviewed by a clinician.
name: Lemierre syndrome
synonyms: [Postanginal sepsis, Septic thrombophlebitis of the internal jugular vein]
icd10cm: I80.8
urgency: emergency
department: infectious_diseases
summary: >-
  A previously healthy teenager or young adult has high fever and rigors a week after a sore throat, with pain and
  tender swelling along one side of the neck, then pleuritic chest pain and dyspnea. CT shows thrombosis of the internal
  jugular vein and multiple cavitating lung nodules. Blood cultures grow Fusobacterium necrophorum.
per_100k: 0.35
age: {newborn: 0, infant: 0.01, child: 0.1, teen: 1, young: 0.7, middle: 0.1, old: 0.04}
female_share: 0.45
course: [days, weeks]
findings:
  fever: 0.96
  chills: 0.65
  sore_throat: 0.8
  recent_sore_throat: 0.6
  neck_pain: 0.7
  neck_mass: 0.4
  jugular_thrombosis: 0.88
  fusobacterium: 0.7
  positive_blood_culture: 0.75
  pleuritic_chest_pain: 0.45
  dyspnoea: 0.45
  cough: 0.4
  multiple_lung_nodules: 0.6
  cavitation: 0.35
  cxr.effusion: 0.3
  leucocytosis: 0.85
  raised_crp: 0.95
  thrombocytopenia: 0.4
  tachycardia: 0.75
  trismus: 0.12
settled_by: [Contrast CT of the neck and chest, Anaerobic blood cultures]
treatments: [antibiotics, surgery]
