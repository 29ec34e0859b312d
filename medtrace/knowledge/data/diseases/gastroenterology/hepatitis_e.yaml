# Model-written; not reviewed by a clinician.
name: Hepatitis E
synonyms: [Acute hepatitis E, Hepatitis E virus infection, HEV infection]
icd10cm: B17.2
urgency: urgent
department: gastroenterology
is_a: acute_viral_hepatitis
summary: >-
  A few weeks after drinking contaminated water in South Asia or Africa, or eating undercooked pork, an adult has fever,
  anorexia, vomiting, jaundice and tender hepatomegaly with very high transaminases. In a pregnant woman it may progress
  to confusion and coagulopathy. Tests for hepatitis A, B and C are negative, and anti-HEV IgM or RNA is positive.
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.5
course: [days, weeks]
findings:
  jaundice: 0.88
  dark_urine: 0.62
  fatigue: 0.75
  appetite_loss: 0.65
  nausea: 0.72
  vomiting: 0.52
  fever: 0.58
  ruq_pain: 0.55
  hepatomegaly: 0.55
  pregnancy: 0.38
  foreign_travel: 0.62
  south_asia_exposure: 0.48
  untreated_water: 0.3
  marked_transaminases: 0.94
  transaminases_over_1000: 0.68
  raised_bilirubin: 0.88
  prolonged_pt: 0.35
  confusion: 0.18
  hepatitis_e_test: 0.8
  hepatitis_a_igm: 0.01
  hbsag: 0.01
settled_by: [Anti-HEV IgM and HEV RNA]
treatments: [supportive]
