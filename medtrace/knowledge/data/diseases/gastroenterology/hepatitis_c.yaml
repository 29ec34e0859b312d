# Model-written; not reviewed by a clinician.
name: Hepatitis C
synonyms: [Chronic hepatitis C, Hepatitis C virus infection, HCV infection, Chronic hepatitis C infection, Acute
  hepatitis C, Hep C, HCV]
icd10cm: B18.2
urgency: routine
department: gastroenterology
implies: known_viral_hepatitis
summary: >-
  An adult who once injected drugs, or had tattoos or a transfusion before 1992, has fatigue and joint aches or no
  symptoms, with mildly raised, fluctuating transaminases. Palpable purpura, blistering on the hands or lichen planus
  may be clues. Hepatitis C antibody and RNA are positive. Biopsy shows portal lymphoid aggregates, steatosis and
  fibrosis.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.38
course: [months, years]
findings:
  hepatitis_c_test: 0.95
  raised_transaminases: 0.82
  fatigue: 0.62
  injection_drug_use: 0.62
  blood_transfusion: 0.14
  joint_pain: 0.22
  ruq_pain: 0.18
  hepatomegaly: 0.25
  jaundice: 0.15
  appetite_loss: 0.2
  palpable_purpura: 0.07
  cryoglobulins: 0.1
  bridging_fibrosis: 0.25
  thrombocytopenia: 0.18
  hiv_infection: 0.1
  fever: 0.04
  transaminases_over_1000: 0.04
  ascites: 0.07
  rheumatoid_factor: 0.35
settled_by: [Hepatitis C antibody and HCV RNA]
treatments: [medication]
