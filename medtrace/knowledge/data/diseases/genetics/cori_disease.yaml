# Model-written; not reviewed by a clinician.
name: Cori disease
synonyms: [Glycogen storage disease type III, Debranching enzyme deficiency, Forbes disease, Limit dextrinosis, GSD III,
  Glycogen storage disease type 3]
icd10cm: E74.03
urgency: routine
department: genetics
summary: >-
  An infant or young child has a large liver, poor growth, hypotonia and muscle weakness, with fairly mild ketotic
  hypoglycemia on fasting. Transaminases, creatine kinase and lipids are high, but lactate and uric acid are normal.
  Cardiomyopathy may develop. Liver or muscle biopsy shows abnormal glycogen with short outer branches, called limit
  dextrin.
per_100k: 0.1
age: {newborn: 0.05, infant: 1, child: 0.7, teen: 0.08, young: 0.03, middle: 0, old: 0}
female_share: 0.5
course: [months]
findings:
  hepatomegaly: 0.96
  hypoglycaemia: 0.82
  ketosis: 0.68
  limit_dextrin: 0.82
  raised_transaminases: 0.85
  raised_ck: 0.68
  hypotonia: 0.52
  muscle_weakness: 0.55
  failure_to_thrive: 0.52
  short_stature: 0.42
  hypertriglyceridaemia: 0.55
  fasting_trigger: 0.42
  thick_ventricular_walls: 0.28
  raised_lactate: 0.05
  hyperuricaemia: 0.06
settled_by: [AGL gene test, Fasting lactate and creatine kinase]
treatments: [lifestyle]
