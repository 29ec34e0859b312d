# Model-written; not reviewed by a clinician.
name: Intrahepatic cholestasis of pregnancy
synonyms: [Obstetric cholestasis, Cholestasis of pregnancy]
icd10cm: O26.643
urgency: urgent
department: obstetrics
summary: >-
  A woman in the late second or third trimester has intense generalized itching that is worst on the palms and soles and
  at night. The skin shows scratch marks but no primary rash. She is otherwise well, with normal blood pressure; a few
  have dark urine or mild jaundice. Total serum bile acids are raised, often with raised transaminases. Liver ultrasound
  is normal.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0, teen: 0.08, young: 1, middle: 0.08, old: 0}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  pregnancy: 0.99
  late_pregnancy: 0.85
  itching: 0.99
  palm_sole_itching: 0.68
  raised_bile_acids: 0.82
  nocturnal_itch: 0.42
  excoriations: 0.45
  raised_transaminases: 0.58
  raised_alp: 0.42
  raised_bilirubin: 0.28
  jaundice: 0.13
  dark_urine: 0.12
  insomnia: 0.22
  abdominal_pain: 0.04
  thrombocytopenia: 0.01
  proteinuria: 0.02
settled_by: [Serum total bile acids, Liver enzymes]
treatments: [medication, observation]
