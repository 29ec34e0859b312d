# Model-written; not reviewed by a clinician.
name: ACE inhibitor cough
synonyms: [ACE inhibitor-induced cough, Lisinopril-induced cough]
icd10cm: T46.4X5A
urgency: routine
department: general_practice
summary: >-
  A week to several months after starting lisinopril or another ACE inhibitor for hypertension, diabetes or heart
  failure, an otherwise well adult has a persistent dry, hacking cough with a tickle in the throat. There is no sputum,
  fever, wheeze, heartburn or weight loss. The lungs are clear and chest radiograph and spirometry are normal.
per_100k: 60
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.02, young: 0.15, middle: 0.9, old: 1}
female_share: 0.62
course: [weeks, months]
findings:
  ace_inhibitor: 0.9
  hypertension: 0.88
  diabetes: 0.3
  new_medication: 0.5
  cough: 0.99
  dry_cough: 0.92
  chronic_cough: 0.55
  nocturnal_cough: 0.25
  cxr.no_finding: 0.85
  fever: 0.01
  dyspnoea: 0.04
  wheeze: 0.02
  productive_cough: 0.03
  weight_loss: 0.01
  crackles: 0.02
settled_by: [Stopping the drug, Chest radiograph]
treatments: [medication]
