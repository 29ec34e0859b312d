# Model-written; not reviewed by a clinician.
name: Hairy cell leukaemia
synonyms: [Hairy cell leukemia, Leukemic reticuloendotheliosis, Hairy-cell leukemia]
icd10cm: C91.40
urgency: routine
department: haematology
is_a: leukaemia
summary: >-
  A middle-aged man has months of fatigue, abdominal fullness, early satiety, bruising and infections. The spleen is
  massively enlarged but nodes are not. There is pancytopenia with very few monocytes. The smear shows lymphocytes with
  fine hair-like cytoplasmic projections that stain for tartrate-resistant acid phosphatase and carry CD11c, CD25, CD103
  and BRAF V600E. Marrow aspiration is a dry tap.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.15, middle: 1, old: 0.8}
female_share: 0.2
course: [months]
findings:
  hairy_cells: 0.95
  splenomegaly: 0.9
  massive_splenomegaly: 0.55
  pancytopenia: 0.7
  low_haemoglobin: 0.82
  thrombocytopenia: 0.82
  leucopenia: 0.65
  dry_tap: 0.65
  marrow_fibrosis: 0.45
  fatigue: 0.78
  early_satiety: 0.35
  luq_pain: 0.3
  weight_loss: 0.28
  easy_bruising: 0.3
  recurrent_infections: 0.3
  b_cell_markers: 0.8
  lymphadenopathy: 0.06
  teardrop_cells: 0.04
settled_by: [Flow cytometry, Bone marrow biopsy]
treatments: [chemotherapy]
