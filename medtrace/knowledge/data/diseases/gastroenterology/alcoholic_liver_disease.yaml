# Model-written; not reviewed by a clinician.
name: Alcoholic liver disease
synonyms: [Alcohol-related liver disease, Alcoholic fatty liver]
icd10cm: K70.9
urgency: routine
department: gastroenterology
implies: liver_disease
summary: >-
  A heavy drinker has a large liver and raised enzymes, with AST above ALT, a high GGT and large red cells, and is not
  yet jaundiced.
per_100k: 50
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.3
course: [months, years]
findings:
  alcohol_excess: 0.97
  raised_transaminases: 0.8
  ast_over_alt: 0.65
  raised_ggt: 0.78
  hepatomegaly: 0.55
  hepatic_steatosis: 0.7
  macrocytosis: 0.5
  jaundice: 0.1
settled_by: [Liver tests and ultrasound, Elastography]
treatments: [lifestyle, psychotherapy]
