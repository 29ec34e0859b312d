# Model-written; not reviewed by a clinician.
name: X-linked agammaglobulinaemia
synonyms: [X-linked agammaglobulinemia, Bruton agammaglobulinemia, XLA, Bruton disease,
  Bruton tyrosine kinase deficiency, Congenital agammaglobulinemia]
icd10cm: D80.0
urgency: urgent
department: immunology
summary: >-
  A boy who was well until about six months of age has recurrent otitis, sinusitis and pneumonia with encapsulated
  bacteria, and persistent Giardia or enterovirus infection. A maternal uncle may have been affected. Tonsils and lymph
  nodes are tiny or absent. All immunoglobulin classes are very low and CD19 B cells are absent, with normal T cells and
  thymus.
per_100k: 0.3
age: {newborn: 0, infant: 1, child: 0.6, teen: 0.04, young: 0.01, middle: 0, old: 0}
female_share: 0.01
course: [months]
findings:
  recurrent_infections: 0.97
  recurrent_sinopulmonary_infections: 0.82
  recurrent_chest_infections: 0.7
  absent_lymphoid_tissue: 0.72
  low_b_cells: 0.95
  low_igg: 0.97
  low_iga: 0.92
  low_igm: 0.9
  affected_male_relatives: 0.35
  chronic_diarrhoea: 0.25
  giardia_test: 0.15
  failure_to_thrive: 0.28
  fever: 0.5
  pneumococcus: 0.25
  low_t_cells: 0.02
  absent_thymic_shadow: 0.01
  recurrent_candidiasis: 0.03
  lymphadenopathy: 0.02
settled_by: [Immunoglobulins and lymphocyte subsets, BTK gene test]
treatments: [immunotherapy, antibiotics]
