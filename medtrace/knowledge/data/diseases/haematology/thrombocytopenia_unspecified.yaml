# Model-written; not reviewed by a clinician.
name: Thrombocytopenia
icd10cm: D69.6
urgency: routine
department: haematology
term: thrombocytopenia
summary: >-
  A low platelet count is found, with or without bruising, and its cause is not yet known. The smear shows no clumps,
  fragments or blasts.
per_100k: 40
age: {newborn: 0.2, infant: 0.3, child: 0.3, teen: 0.4, young: 0.5, middle: 0.7, old: 1}
female_share: 0.5
findings:
  thrombocytopenia: 0.99
  easy_bruising: 0.25
  petechiae: 0.12
  splenomegaly: 0.15
  liver_disease: 0.15
  schistocytes: 0.01
  blasts: 0.01
settled_by: [Repeat count and blood film]
treatments: [observation]
