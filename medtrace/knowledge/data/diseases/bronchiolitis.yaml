# Model-written; not reviewed by a clinician.
name: Bronchiolitis
synonyms: [Acute bronchiolitis, Viral bronchiolitis, RSV bronchiolitis]
icd10cm: J21.9
urgency: urgent
summary: An infant has a few days of runny nose and cough, then fast laboured breathing and poor feeding.
  Widespread wheeze and fine crackles are heard, with chest recession.
prevalence: 0.0089
age: {child: 7.0, young: 0.01, middle: 0.01, old: 0.01}
sex: {F: 0.85, M: 1.15}
only: {max_age: 3}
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
settled_by: [Clinical examination and oxygen saturation, Respiratory virus PCR]
