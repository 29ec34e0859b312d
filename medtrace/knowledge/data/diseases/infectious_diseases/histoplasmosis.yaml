# Model-written; not reviewed by a clinician.
name: Histoplasmosis
synonyms: [Histoplasma capsulatum infection, Pulmonary histoplasmosis, Disseminated histoplasmosis,
  Histoplasma infection]
icd10cm: B39.9
urgency: urgent
department: infectious_diseases
summary: >-
  Weeks after exploring caves or cleaning a chicken coop in the Ohio or Mississippi valley, a patient has fever, dry
  cough, chest pain and fatigue, with patchy infiltrates, hilar lymphadenopathy and later calcified nodules.
  Immunosuppressed patients develop weight loss, hepatosplenomegaly, tongue or palate ulcers and pancytopenia. Urine
  antigen is positive, and biopsy shows macrophages filled with small oval yeasts.
per_100k: 2
age: {newborn: 0, infant: 0.1, child: 0.2, teen: 0.4, young: 1, middle: 1, old: 0.7}
female_share: 0.38
course: [weeks]
findings:
  fever: 0.8
  cough: 0.72
  fatigue: 0.6
  chest_pain: 0.35
  dyspnoea: 0.4
  weight_loss: 0.4
  night_sweats: 0.3
  midwest_us_exposure: 0.65
  bat_or_cave_exposure: 0.4
  bird_exposure: 0.22
  hilar_lymphadenopathy: 0.55
  cxr.infiltration: 0.45
  cxr.nodule: 0.35
  hepatosplenomegaly: 0.25
  oral_ulcers: 0.12
  pancytopenia: 0.18
  erythema_nodosum: 0.07
  hiv_infection: 0.22
  tnf_inhibitor: 0.06
  histoplasma_seen: 0.88
settled_by: [Histoplasma urine antigen, Biopsy and fungal culture]
treatments: [medication]
