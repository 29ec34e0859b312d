# Model-written; not reviewed by a clinician.
name: Fabry disease
synonyms: [Alpha-galactosidase A deficiency, Anderson-Fabry disease, Angiokeratoma corporis diffusum]
icd10cm: E75.21
urgency: routine
department: genetics
summary: >-
  A boy or young man has episodes of burning pain in the hands and feet brought on by heat, exercise or fever, sweats
  little, and has clusters of dark red papules between the umbilicus and knees. There are whorled corneal opacities and
  abdominal cramps. Proteinuria, renal failure, ventricular hypertrophy and early stroke follow. Maternal relatives are
  affected and alpha-galactosidase A is low.
per_100k: 0.4
age: {newborn: 0, infant: 0, child: 0.45, teen: 1, young: 0.9, middle: 0.35, old: 0.05}
female_share: 0.22
course: [months, years]
findings:
  acroparaesthesia: 0.82
  angiokeratomas: 0.75
  reduced_sweating: 0.58
  low_alpha_galactosidase: 0.96
  neuropathic_pain: 0.68
  paraesthesia: 0.52
  papules: 0.5
  proteinuria: 0.55
  raised_creatinine: 0.35
  corneal_clouding: 0.45
  heat_intolerance: 0.38
  thick_ventricular_walls: 0.35
  abdominal_pain: 0.3
  affected_male_relatives: 0.32
  family_kidney_disease: 0.28
  previous_stroke: 0.1
  hepatosplenomegaly: 0.01
  tinnitus: 0.28
settled_by: [Alpha-galactosidase A activity, GLA gene test]
treatments: [medication]
