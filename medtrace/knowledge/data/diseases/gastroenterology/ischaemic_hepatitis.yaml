# Model-written; not reviewed by a clinician.
name: Ischaemic hepatitis
synonyms: [Ischemic hepatitis, Shock liver, Hypoxic hepatitis, Ischemic hepatic injury]
icd10cm: K72.00
urgency: emergency
department: gastroenterology
implies: known_hepatitis
summary: >-
  A day or two after cardiac arrest, septic shock or severe heart failure with hypotension, a critically ill patient has
  AST and ALT that soar into the thousands with a very high LDH, while bilirubin and alkaline phosphatase rise little.
  Kidney injury and raised lactate coexist. Values fall quickly once perfusion returns. Histology shows centrilobular
  necrosis.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.5, old: 1}
female_share: 0.42
course: [hours, days]
findings:
  transaminases_over_1000: 0.92
  hypotension: 0.8
  raised_ldh: 0.72
  raised_lactate: 0.58
  raised_creatinine: 0.62
  prolonged_pt: 0.48
  known_heart_failure: 0.42
  sepsis: 0.32
  cardiac_arrest: 0.18
  intensive_care_stay: 0.4
  vasopressor: 0.3
  confusion: 0.35
  ruq_tenderness: 0.22
  jaundice: 0.14
  centrilobular_necrosis: 0.22
  marked_alp: 0.02
  hbsag: 0.01
settled_by: [Serial transaminases and LDH, Liver Doppler ultrasound]
treatments: [supportive]
