# Model-written; not reviewed by a clinician.
name: Pompe disease
synonyms: [Glycogen storage disease type II, Acid maltase deficiency, Acid alpha-glucosidase deficiency, GSD II,
  Glycogen storage disease type 2, "Lysosomal alpha-1,4-glucosidase deficiency"]
icd10cm: E74.02
urgency: urgent
department: genetics
summary: >-
  An infant of a few months is profoundly floppy with head lag, a large tongue, poor feeding and labored breathing. The
  heart is massively enlarged with thick walls and signs of failure, and the liver is palpable. Glucose is normal and
  creatine kinase high. Muscle shows glycogen-filled lysosomes and acid alpha-glucosidase is deficient. Adults have
  proximal and diaphragmatic weakness.
per_100k: 0.25
age: {newborn: 0.35, infant: 1, child: 0.08, teen: 0.05, young: 0.07, middle: 0.05, old: 0.01}
female_share: 0.5
course: [weeks, months]
findings:
  hypotonia: 0.85
  cxr.cardiomegaly: 0.82
  thick_ventricular_walls: 0.75
  muscle_weakness: 0.85
  macroglossia: 0.52
  hepatomegaly: 0.58
  poor_feeding: 0.68
  failure_to_thrive: 0.55
  motor_delay: 0.62
  respiratory_distress: 0.52
  raised_ck: 0.9
  low_acid_maltase: 0.96
  glycogen_accumulation: 0.75
  hyporeflexia: 0.38
  proximal_weakness: 0.35
  hypoglycaemia: 0.02
  raised_lactate: 0.03
settled_by: [Acid alpha-glucosidase activity, Echocardiography]
treatments: [medication, supportive]
