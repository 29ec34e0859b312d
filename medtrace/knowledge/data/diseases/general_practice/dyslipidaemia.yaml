# Model-written; not reviewed by a clinician.
name: Hyperlipidaemia
synonyms: [Dyslipidaemia, Hypercholesterolaemia, Mixed hyperlipidaemia, Hypertriglyceridaemia]
icd10cm: E78.5
urgency: routine
department: general_practice
term: hyperlipidaemia
summary: >-
  An adult without symptoms has high LDL cholesterol or triglycerides on a lipid panel, or returns for review of diet
  and a statin.
per_100k: 900
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.5
course: [months, years]
findings:
  hyperlipidaemia: 0.88
  hypercholesterolaemia: 0.7
  hypertriglyceridaemia: 0.4
  statin: 0.5
  feels_well: 0.55
  obesity: 0.42
  hypertension: 0.45
  family_coronary_disease: 0.25
  chest_pain: 0.02
settled_by: [Lipid panel]
treatments: [lifestyle, medication]
