# Model-written; not reviewed by a clinician.
name: Acute hepatitis B
synonyms: [Acute hepatitis B infection]
icd10cm: B16.9
urgency: urgent
department: gastroenterology
is_a: acute_viral_hepatitis
implies: known_hepatitis_b
summary: >-
  One to four months after unprotected sex, needle sharing or a needlestick, an unvaccinated adult has fatigue,
  anorexia, nausea, joint pains and an urticarial rash, followed by jaundice, dark urine and a tender, enlarged liver.
  Transaminases are in the thousands. Hepatitis B surface antigen, e antigen and IgM core antibody are positive.
per_100k: 3
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.2, young: 1, middle: 0.6, old: 0.12}
female_share: 0.38
course: [days, weeks]
findings:
  jaundice: 0.72
  dark_urine: 0.58
  fatigue: 0.82
  appetite_loss: 0.65
  nausea: 0.68
  fever: 0.42
  ruq_pain: 0.55
  ruq_tenderness: 0.52
  hepatomegaly: 0.52
  joint_pain: 0.28
  rash: 0.15
  sexual_risk: 0.55
  injection_drug_use: 0.32
  needlestick: 0.08
  marked_transaminases: 0.92
  transaminases_over_1000: 0.62
  raised_bilirubin: 0.8
  hbsag: 0.9
  hbc_igm: 0.82
  hepatitis_a_igm: 0.01
settled_by: [Hepatitis B surface antigen and IgM anti-HBc, Liver tests and INR]
treatments: [supportive, medication]
