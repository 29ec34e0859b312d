# Model-written; not reviewed by a clinician.
name: Mantle cell lymphoma
synonyms: [Mantle zone lymphoma, Centrocytic lymphoma]
icd10cm: C83.10
urgency: urgent
department: haematology
is_a: non_hodgkin_lymphoma
summary: >-
  An older man presents at an advanced stage with generalized painless lymphadenopathy, splenomegaly, fatigue and weight
  loss, sometimes with lymphocytosis or multiple lymphomatous polyps in the bowel. Biopsy shows monotonous small to
  medium B cells with irregular nuclei that express CD20 and CD5 and overexpress cyclin D1, with t(11;14).
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.5, old: 1}
female_share: 0.26
course: [weeks, months]
findings:
  cyclin_d1: 0.96
  painless_lymphadenopathy: 0.82
  generalised_lymphadenopathy: 0.65
  splenomegaly: 0.55
  cd5_b_cells: 0.9
  b_cell_markers: 0.96
  fatigue: 0.55
  weight_loss: 0.38
  night_sweats: 0.32
  fever: 0.2
  lymphocytosis: 0.35
  raised_ldh: 0.45
  low_haemoglobin: 0.4
  abdominal_lymphadenopathy: 0.45
  cd10_positive: 0.04
settled_by: [Lymph node biopsy with cyclin D1 stain]
treatments: [chemotherapy, immunotherapy]
