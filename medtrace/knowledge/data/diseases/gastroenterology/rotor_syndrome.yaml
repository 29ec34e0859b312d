# Model-written; not reviewed by a clinician.
name: Rotor syndrome
synonyms: [Rotor type hyperbilirubinemia]
icd10cm: E80.6
urgency: routine
department: gastroenterology
summary: >-
  A well child or young adult has chronic or fluctuating mild jaundice and dark urine without itching or pain.
  Conjugated bilirubin is raised, with normal transaminases, alkaline phosphatase and blood count. Total urinary
  coproporphyrin is increased severalfold. The liver looks normal, and biopsy shows no pigment.
per_100k: 0.08
age: {newborn: 0.05, infant: 0.1, child: 0.6, teen: 1, young: 0.8, middle: 0.2, old: 0.05}
female_share: 0.5
course: [days, years]
findings:
  jaundice: 0.94
  intermittent_jaundice: 0.45
  dark_urine: 0.48
  raised_direct_bilirubin: 0.95
  bilirubinuria: 0.45
  raised_coproporphyrin: 0.55
  family_similar_illness: 0.18
  black_liver: 0.01
  raised_transaminases: 0.03
  raised_alp: 0.03
  itching: 0.02
  low_haemoglobin: 0.02
settled_by: [Fractionated bilirubin, Urinary coproporphyrin]
treatments: [observation]
