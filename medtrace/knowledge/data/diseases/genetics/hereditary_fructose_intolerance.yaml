# Model-written; not reviewed by a clinician.
name: Hereditary fructose intolerance
synonyms: [Aldolase B deficiency, Fructose-1-phosphate aldolase deficiency, Fructosemia]
icd10cm: E74.12
urgency: urgent
department: genetics
summary: >-
  An infant who thrived on breast milk develops vomiting, sweating, tremor, lethargy or seizures after meals once fruit,
  juice or sweetened foods are introduced at about six months. There is poor growth, jaundice and hepatomegaly with
  clear lenses. Tests show hypoglycemia, low phosphate, lactic acidosis, raised transaminases and urine reducing
  substances. Older children avoid sweets.
per_100k: 0.2
age: {newborn: 0.03, infant: 1, child: 0.2, teen: 0.02, young: 0.01, middle: 0, old: 0}
female_share: 0.5
course: [days, weeks]
findings:
  after_weaning: 0.88
  vomiting: 0.88
  hypoglycaemia: 0.8
  hepatomegaly: 0.75
  jaundice: 0.52
  failure_to_thrive: 0.62
  reducing_substances: 0.78
  reduced_consciousness: 0.52
  sweating: 0.35
  seizure: 0.25
  raised_transaminases: 0.68
  hypophosphataemia: 0.45
  raised_lactate: 0.4
  hyperuricaemia: 0.32
  poor_feeding: 0.5
  lens_opacity: 0.01
  fatigue: 0.6
settled_by: [ALDOB gene test, Urine reducing substances]
treatments: [lifestyle]
