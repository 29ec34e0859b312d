# Model-written; not reviewed by a clinician.
name: Drug-induced liver injury
synonyms: [Drug-induced hepatitis, DILI, Toxic hepatitis, Isoniazid hepatotoxicity, Drug-induced cholestasis,
  Halothane hepatitis]
icd10cm: K71.9
urgency: urgent
department: gastroenterology
summary: >-
  Days to months after starting isoniazid, amoxicillin-clavulanate, an anticonvulsant, an anabolic steroid or a herbal
  supplement, a patient has fatigue, nausea, itching, dark urine and jaundice, sometimes with rash, fever and
  eosinophilia. Transaminases or alkaline phosphatase are markedly raised. Viral and autoimmune tests are negative, the
  ducts are not dilated, and values improve once the drug is stopped.
per_100k: 14
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.56
course: [days, weeks]
findings:
  new_medication: 0.58
  antituberculous_drug: 0.28
  isoniazid: 0.25
  antibiotic: 0.35
  herbal_supplement: 0.18
  anticonvulsant: 0.12
  statin: 0.1
  volatile_anaesthetic: 0.04
  jaundice: 0.68
  fatigue: 0.62
  nausea: 0.58
  appetite_loss: 0.48
  dark_urine: 0.48
  itching: 0.3
  ruq_pain: 0.35
  hepatomegaly: 0.28
  fever: 0.18
  rash: 0.12
  raised_transaminases: 0.95
  marked_transaminases: 0.62
  raised_alp: 0.48
  raised_bilirubin: 0.72
  eosinophilia: 0.14
  dilated_bile_ducts: 0.01
  hbsag: 0.01
settled_by: [Liver tests with medication review, Viral serology and ultrasound to exclude others]
treatments: [supportive]
