# Model-written; not reviewed by a clinician.
name: Gaucher disease
synonyms: [Glucocerebrosidase deficiency, Acid beta-glucosidase deficiency, Gaucher disease type 1,
  Glucosylceramide lipidosis]
icd10cm: E75.22
urgency: routine
department: genetics
summary: >-
  A child or young adult, often of Ashkenazi Jewish ancestry, has fatigue, easy bruising, bone pain crises and abdominal
  distension from a huge spleen and large liver. There is anemia and thrombocytopenia. Radiographs show Erlenmeyer flask
  femurs and osteonecrosis of the hip. Marrow macrophages have cytoplasm like crumpled tissue paper, and leukocyte
  glucocerebrosidase activity is low.
per_100k: 0.4
age: {newborn: 0.05, infant: 0.35, child: 1, teen: 0.8, young: 0.7, middle: 0.3, old: 0.08}
female_share: 0.5
course: [months, years]
findings:
  splenomegaly: 0.95
  hepatosplenomegaly: 0.8
  massive_splenomegaly: 0.42
  thrombocytopenia: 0.82
  low_haemoglobin: 0.75
  pancytopenia: 0.42
  bone_pain: 0.62
  gaucher_cells: 0.88
  low_glucocerebrosidase: 0.97
  erlenmeyer_flask: 0.42
  femoral_head_collapse: 0.25
  ashkenazi_ancestry: 0.45
  easy_bruising: 0.52
  fatigue: 0.62
  abdominal_distension: 0.35
  short_stature: 0.25
  fragility_fracture: 0.2
  cherry_red_spot: 0.01
  lymphadenopathy: 0.03
  hepatomegaly: 0.7
settled_by: [Leucocyte glucocerebrosidase activity]
treatments: [medication]
