# Model-written; not reviewed by a clinician.
name: Opioid withdrawal
synonyms: [Heroin withdrawal, Opiate withdrawal, Opioid withdrawal syndrome]
icd10cm: F11.23
urgency: urgent
department: emergency
summary: >-
  A day or so after the last dose of heroin or prescription opioids, or just after naloxone, a patient is restless and
  miserable, with muscle and joint aches, abdominal cramps, nausea, vomiting and diarrhea. There is repeated yawning,
  tearing, a runny nose, sweating and gooseflesh. Pupils are dilated, bowel sounds hyperactive and pulse mildly raised.
  Track marks may be seen. The patient is alert and oriented.
per_100k: 70
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.55, old: 0.08}
female_share: 0.4
course: [hours, days]
findings:
  mydriasis: 0.72
  yawning: 0.55
  piloerection: 0.52
  lacrimation: 0.52
  coryza: 0.58
  myalgia: 0.62
  diarrhoea: 0.62
  abdominal_pain: 0.58
  nausea: 0.62
  vomiting: 0.45
  sweating: 0.62
  agitation: 0.52
  anxiety: 0.42
  insomnia: 0.32
  tachycardia: 0.52
  hyperactive_bowel_sounds: 0.32
  injection_drug_use: 0.42
  heroin_use: 0.35
  opioid: 0.4
  drug_withdrawal: 0.3
  chills: 0.25
  drug_craving: 0.15
  seizure: 0.01
  confusion: 0.03
  miosis: 0.01
settled_by: [Clinical diagnosis with COWS, Urine toxicology]
treatments: [medication, supportive]
