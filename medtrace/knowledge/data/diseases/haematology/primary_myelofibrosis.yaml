# Model-written; not reviewed by a clinician.
name: Primary myelofibrosis
synonyms: [Myelofibrosis, Idiopathic myelofibrosis, Agnogenic myeloid metaplasia, Myelofibrosis with myeloid metaplasia]
icd10cm: D47.4
urgency: routine
department: haematology
summary: >-
  An older adult has months of severe fatigue, weight loss, night sweats, early satiety and left upper quadrant
  discomfort. The spleen is massive and the liver enlarged. There is anemia with teardrop cells, nucleated red cells and
  immature granulocytes. Marrow aspiration is a dry tap, and biopsy shows reticulin and collagen fibrosis with atypical
  megakaryocytes. JAK2 is often mutated.
per_100k: 1.2
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.04, middle: 0.45, old: 1}
female_share: 0.42
course: [months]
findings:
  splenomegaly: 0.93
  massive_splenomegaly: 0.6
  teardrop_cells: 0.88
  marrow_fibrosis: 0.95
  dry_tap: 0.7
  nucleated_red_cells: 0.62
  immature_granulocytes: 0.5
  low_haemoglobin: 0.88
  fatigue: 0.85
  weight_loss: 0.48
  night_sweats: 0.38
  early_satiety: 0.45
  luq_pain: 0.35
  hepatomegaly: 0.45
  jak2_mutation: 0.78
  raised_ldh: 0.78
  thrombocytopenia: 0.4
  pancytopenia: 0.25
  pallor: 0.55
  lymphadenopathy: 0.06
  philadelphia_chromosome: 0.01
  bone_pain: 0.25
  easy_bruising: 0.18
settled_by: [Bone marrow biopsy, Blood film, "JAK2, CALR and MPL tests"]
treatments: [medication, supportive]
