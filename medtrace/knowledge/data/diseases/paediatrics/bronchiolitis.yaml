# Model-written; not reviewed by a clinician.
name: Bronchiolitis
synonyms: [Acute bronchiolitis, Viral bronchiolitis, RSV bronchiolitis, Respiratory syncytial virus bronchiolitis,
  Respiratory syncytial virus infection]
icd10cm: J21.9
urgency: urgent
department: paediatrics
summary: >-
  An infant under two years, in winter, has two or three days of runny nose and low-grade fever followed by cough, fast
  breathing and poor feeding. There is nasal flaring, intercostal retractions, diffuse wheezes and fine crackles, and
  young or premature infants may have apnea. Chest x-ray shows hyperinflation, peribronchial cuffing and patchy
  atelectasis. A nasal swab is positive for respiratory syncytial virus.
per_100k: 300
age: {newborn: 0.4, infant: 1, child: 0.04, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.43
only: {max_age: 3}
course: [days]
findings:
  cough: 0.92
  coryza: 0.86
  wheeze: 0.74
  dyspnoea: 0.68
  fever: 0.52
  poor_feeding: 0.58
  apnoea: 0.07
  tachypnoea: 0.78
  tachycardia: 0.5
  respiratory_distress: 0.7
  crackles: 0.55
  rhonchi: 0.25
  prolonged_expiration: 0.28
  hypoxaemia: 0.36
  cyanosis: 0.07
  sick_contact: 0.45
  recent_viral_illness: 0.42
  prematurity: 0.16
  positive_rsv_test: 0.7
  hyperinflation: 0.45
  cxr.atelectasis: 0.24
  cxr.infiltration: 0.24
  nasal_obstruction: 0.55
  grunting: 0.15
  few_wet_nappies: 0.2
  interstitial_infiltrates: 0.3
  stridor: 0.02
  barking_cough: 0.02
settled_by: [Clinical diagnosis, Nasal swab for RSV]
treatments: [supportive]
