# Model-written; not reviewed by a clinician.
name: Chronic lymphocytic leukaemia
synonyms: [Chronic lymphocytic leukemia, CLL, Small lymphocytic lymphoma, Chronic lymphoid leukemia,
  B-cell chronic lymphocytic leukemia, Chronic lymphatic leukemia]
icd10cm: C91.10
urgency: routine
department: haematology
is_a: leukaemia
summary: >-
  An older adult is found to have persistent marked lymphocytosis, or has fatigue, repeated infections and painless
  rubbery nodes in the neck, axillae and groin, with an enlarged spleen. The smear shows small mature lymphocytes and
  smudge cells. Anemia, sometimes Coombs positive, thrombocytopenia and low immunoglobulins come later. Flow cytometry
  shows clonal B cells with CD5, CD19, CD20 and CD23.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.35, old: 1}
female_share: 0.38
course: [months]
findings:
  lymphocytosis: 0.97
  marked_leucocytosis: 0.82
  extreme_leucocytosis: 0.45
  smudge_cells: 0.78
  small_mature_lymphocytes: 0.75
  cd5_b_cells: 0.93
  b_cell_markers: 0.9
  lymphadenopathy: 0.68
  painless_lymphadenopathy: 0.55
  generalised_lymphadenopathy: 0.42
  splenomegaly: 0.45
  fatigue: 0.55
  weight_loss: 0.22
  night_sweats: 0.18
  recurrent_infections: 0.25
  low_haemoglobin: 0.42
  thrombocytopenia: 0.3
  low_igg: 0.3
  direct_coombs: 0.12
  blasts: 0.02
  hepatomegaly: 0.15
settled_by: [Peripheral blood flow cytometry, Blood film]
treatments: [observation, chemotherapy, immunotherapy]
