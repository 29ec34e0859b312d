# Model-written; not reviewed by a clinician.
name: Follicular lymphoma
synonyms: [Follicle center lymphoma, Follicular B-cell lymphoma, Nodular lymphoma]
icd10cm: C82.90
urgency: routine
department: haematology
is_a: non_hodgkin_lymphoma
summary: >-
  A middle-aged or older adult who feels well has painless cervical, axillary and inguinal nodes that have waxed and
  waned over months to years. The spleen and marrow may be involved. Biopsy shows crowded back-to-back follicles of
  small cleaved cells that express CD20, CD10 and BCL2, and cytogenetics shows t(14;18).
per_100k: 3
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.1, middle: 0.75, old: 1}
female_share: 0.52
course: [months, years]
findings:
  painless_lymphadenopathy: 0.92
  waxing_waning_nodes: 0.5
  generalised_lymphadenopathy: 0.55
  cervical_lymphadenopathy: 0.55
  inguinal_lymphadenopathy: 0.35
  axillary_lymphadenopathy: 0.35
  abdominal_lymphadenopathy: 0.45
  neoplastic_follicles: 0.9
  bcl2_translocation: 0.88
  b_cell_markers: 0.95
  cd10_positive: 0.8
  splenomegaly: 0.3
  fatigue: 0.35
  night_sweats: 0.15
  weight_loss: 0.15
  fever: 0.1
  cd5_b_cells: 0.02
settled_by: [Excisional lymph node biopsy]
treatments: [observation, immunotherapy, chemotherapy]
