# Model-written; not reviewed by a clinician.
name: Von Gierke disease
synonyms: [Glycogen storage disease type I, Glucose-6-phosphatase deficiency, GSD I, Glycogen storage disease type 1,
  Type I glycogenosis]
icd10cm: E74.01
urgency: urgent
department: genetics
summary: >-
  An infant of three to six months has sweating, irritability, lethargy or seizures when feeds are spaced out. The face
  is round and doll-like, the limbs thin and the abdomen protuberant from a very large liver; kidneys are large and the
  spleen normal. There is severe fasting hypoglycemia unresponsive to glucagon, with lactic acidosis, high uric acid and
  high triglycerides.
per_100k: 0.2
age: {newborn: 0.25, infant: 1, child: 0.2, teen: 0.01, young: 0, middle: 0, old: 0}
female_share: 0.48
course: [weeks, months]
findings:
  hypoglycaemia: 0.96
  hepatomegaly: 0.96
  raised_lactate: 0.9
  hyperuricaemia: 0.78
  hypertriglyceridaemia: 0.85
  hypercholesterolaemia: 0.55
  doll_face: 0.58
  abdominal_distension: 0.62
  seizure: 0.45
  fasting_trigger: 0.52
  failure_to_thrive: 0.55
  short_stature: 0.4
  enlarged_kidneys: 0.42
  glycogen_accumulation: 0.72
  metabolic_acidosis: 0.55
  ketosis: 0.4
  irritability: 0.35
  splenomegaly: 0.04
  cxr.cardiomegaly: 0.02
  raised_ck: 0.03
settled_by: [G6PC gene test, "Fasting glucose, lactate, urate and lipids"]
treatments: [lifestyle]
