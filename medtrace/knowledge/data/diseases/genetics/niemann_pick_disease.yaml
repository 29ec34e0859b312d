# Model-written; not reviewed by a clinician.
name: Niemann-Pick disease
synonyms: [Acid sphingomyelinase deficiency, Sphingomyelinase deficiency, Niemann-Pick disease type A,
  Niemann-Pick disease type C, Sphingomyelin lipidosis]
icd10cm: E75.249
urgency: routine
department: genetics
summary: >-
  An infant, often of Ashkenazi Jewish ancestry, feeds poorly, fails to thrive and loses motor milestones from about six
  months. The abdomen is protuberant from marked hepatosplenomegaly. There is hypotonia with reduced reflexes and a
  cherry-red macular spot. The marrow contains lipid-laden foam cells and sphingomyelinase activity is low.
per_100k: 0.15
age: {newborn: 0.08, infant: 1, child: 0.3, teen: 0.05, young: 0.02, middle: 0, old: 0}
female_share: 0.5
course: [months]
findings:
  hepatosplenomegaly: 0.93
  developmental_regression: 0.82
  cherry_red_spot: 0.65
  foam_cells_marrow: 0.8
  low_sphingomyelinase: 0.88
  hypotonia: 0.72
  hyporeflexia: 0.42
  failure_to_thrive: 0.58
  poor_feeding: 0.55
  abdominal_distension: 0.52
  ashkenazi_ancestry: 0.38
  motor_delay: 0.55
  thrombocytopenia: 0.32
  vertical_gaze_palsy: 0.1
  coarse_facies: 0.02
  hepatomegaly: 0.7
  ataxia: 0.22
settled_by: [Acid sphingomyelinase activity]
treatments: [supportive, medication]
