# Model-written; not reviewed by a clinician.
name: Dubin-Johnson syndrome
icd10cm: E80.6
urgency: routine
department: gastroenterology
summary: >-
  A well teenager or young adult has mild, intermittent jaundice with dark urine, brought out by illness, pregnancy or
  oral contraceptives, and no itching. Conjugated bilirubin is raised with bilirubin in the urine, while transaminases,
  alkaline phosphatase and blood count are normal. The liver is grossly black, with coarse dark pigment in the
  hepatocyte lysosomes.
per_100k: 0.15
age: {newborn: 0.03, infant: 0.02, child: 0.1, teen: 0.8, young: 1, middle: 0.25, old: 0.05}
female_share: 0.45
course: [days, years]
findings:
  jaundice: 0.92
  intermittent_jaundice: 0.45
  dark_urine: 0.48
  raised_direct_bilirubin: 0.95
  bilirubinuria: 0.45
  black_liver: 0.68
  oestrogen_use: 0.16
  fatigue: 0.2
  raised_transaminases: 0.03
  raised_alp: 0.03
  itching: 0.02
  low_haemoglobin: 0.02
  dilated_bile_ducts: 0.01
settled_by: [Fractionated bilirubin, Urinary coproporphyrin isomers]
treatments: [observation]
