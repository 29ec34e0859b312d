# Model-written; not reviewed by a clinician.
name: Chronic hepatitis B
synonyms: [Chronic hepatitis B infection, Chronic HBV infection, Hepatitis B carrier state]
icd10cm: B18.1
urgency: routine
department: gastroenterology
implies: known_hepatitis_b
summary: >-
  An adult born in Asia or Africa, or with past sexual or needle exposure, feels well or mildly tired and has
  persistently raised transaminases. Surface antigen has been positive for over six months, with IgG core antibody,
  detectable viral DNA and no surface antibody. Biopsy shows portal inflammation and hepatocytes with finely granular
  ground-glass cytoplasm.
per_100k: 12
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.42
course: [months, years]
findings:
  hbsag: 0.97
  raised_transaminases: 0.75
  fatigue: 0.48
  ruq_pain: 0.18
  hepatomegaly: 0.22
  jaundice: 0.12
  immigrant: 0.38
  asian_ancestry: 0.3
  east_asia_exposure: 0.22
  injection_drug_use: 0.18
  sexual_risk: 0.25
  ground_glass_hepatocytes: 0.3
  bridging_fibrosis: 0.22
  hbc_igm: 0.03
  fever: 0.03
  transaminases_over_1000: 0.03
settled_by: [Hepatitis B serology and HBV DNA, Liver elastography]
treatments: [medication, observation]
