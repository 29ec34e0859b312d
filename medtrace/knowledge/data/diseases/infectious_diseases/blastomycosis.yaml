# Model-written; not reviewed by a clinician.
name: Blastomycosis
synonyms: [Blastomyces infection, Blastomyces dermatitidis infection, North American blastomycosis, Gilchrist disease]
icd10cm: B40.9
urgency: urgent
department: infectious_diseases
summary: >-
  An outdoorsman from the Great Lakes or the Ohio or Mississippi valley has weeks of productive cough, fever, night
  sweats and weight loss that do not respond to antibiotics. There are warty, crusted or ulcerated skin plaques with
  heaped-up borders, and sometimes lytic bone lesions or prostatitis. Imaging shows consolidation or a mass. Microscopy
  shows large, thick-walled yeasts with broad-based buds.
per_100k: 0.5
age: {newborn: 0, infant: 0.01, child: 0.1, teen: 0.3, young: 0.9, middle: 1, old: 0.6}
female_share: 0.3
course: [weeks, months]
findings:
  cough: 0.82
  productive_cough: 0.5
  fever: 0.62
  weight_loss: 0.48
  night_sweats: 0.38
  chest_pain: 0.35
  dyspnoea: 0.4
  haemoptysis: 0.15
  verrucous_lesion: 0.38
  skin_ulcer: 0.25
  skin_lesion: 0.55
  bone_pain: 0.18
  lytic_bone_lesion: 0.15
  midwest_us_exposure: 0.62
  northeast_us_exposure: 0.2
  outdoor_exposure: 0.42
  cxr.consolidation: 0.5
  cxr.mass: 0.22
  fever_despite_antibiotics: 0.25
  broad_based_budding: 0.9
settled_by: [Microscopy and culture of sputum or skin]
treatments: [medication]
