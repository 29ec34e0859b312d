# Model-written; not reviewed by a clinician.
name: Non-alcoholic fatty liver disease
synonyms: [Nonalcoholic fatty liver disease, NAFLD, Nonalcoholic steatohepatitis, NASH, Metabolic dysfunction-associated
  steatotic liver disease, MASLD, Fatty liver disease, Fatty liver, Hepatic steatosis]
icd10cm: K76.0
urgency: routine
department: gastroenterology
summary: >-
  An obese adult with type 2 diabetes, hypertension and high triglycerides, who drinks little alcohol, has fatigue,
  vague right upper quadrant fullness or no symptoms. The liver is mildly enlarged and acanthosis nigricans may be
  present. ALT is mildly raised and exceeds AST, and viral and autoimmune tests are negative. Ultrasound shows a bright,
  echogenic liver.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.2, young: 0.6, middle: 1, old: 0.7}
female_share: 0.48
course: [months, years]
findings:
  obesity: 0.88
  diabetes: 0.52
  hyperlipidaemia: 0.55
  hypertension: 0.5
  raised_transaminases: 0.85
  hepatic_steatosis: 0.88
  hepatomegaly: 0.42
  fatigue: 0.38
  ruq_pain: 0.22
  hypertriglyceridaemia: 0.5
  hyperglycaemia: 0.38
  acanthosis_nigricans: 0.18
  mallory_bodies: 0.12
  alcohol_excess: 0.02
  jaundice: 0.02
  ast_over_alt: 0.04
  marked_transaminases: 0.02
  fever: 0.01
settled_by: [Liver ultrasound, Liver tests and fibrosis score]
treatments: [lifestyle, medication]
