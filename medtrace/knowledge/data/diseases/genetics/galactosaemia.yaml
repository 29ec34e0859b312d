# Model-written; not reviewed by a clinician.
name: Classic galactosaemia
synonyms: [Classic galactosemia, Galactosemia, Galactose-1-phosphate uridyltransferase deficiency, GALT deficiency,
  Type 1 galactosemia]
icd10cm: E74.21
urgency: emergency
department: genetics
summary: >-
  Within days of starting breast milk or formula, a newborn has vomiting, diarrhea, poor feeding, lethargy, weight loss
  and jaundice, with an enlarged liver and bilateral cataracts. Escherichia coli sepsis is typical. There is
  hypoglycemia, raised bilirubin and transaminases and coagulopathy. Urine has reducing substances but no glucose, and
  red cell galactose-1-phosphate uridyltransferase is absent.
per_100k: 0.3
age: {newborn: 1, infant: 0.25, child: 0.01, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days, weeks]
findings:
  jaundice: 0.82
  hepatomegaly: 0.8
  vomiting: 0.75
  poor_feeding: 0.78
  lens_opacity: 0.58
  failure_to_thrive: 0.62
  reducing_substances: 0.85
  reduced_consciousness: 0.48
  diarrhoea: 0.35
  hypoglycaemia: 0.42
  raised_transaminases: 0.72
  raised_direct_bilirubin: 0.55
  e_coli: 0.25
  breastfed: 0.55
  hypotonia: 0.35
  prolonged_pt: 0.38
  abnormal_newborn_screen: 0.3
  after_weaning: 0.02
  fatigue: 0.6
settled_by: [Red cell galactose-1-phosphate uridyltransferase activity, Urine reducing substances]
treatments: [lifestyle]
