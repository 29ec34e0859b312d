# Model-written; not reviewed by a clinician.
name: Severe combined immunodeficiency
synonyms: [SCID, Adenosine deaminase deficiency, ADA deficiency, X-linked severe combined immunodeficiency,
  Severe combined immune deficiency, ADA-SCID]
icd10cm: D81.9
urgency: emergency
department: immunology
summary: >-
  An infant in the first months of life has persistent thrush, chronic diarrhea, failure to thrive and repeated severe
  bacterial, viral and fungal infections including Pneumocystis pneumonia. Tonsils and nodes are absent. There is marked
  lymphopenia with almost no T cells, low immunoglobulins and absent T-cell receptor excision circles. The chest film
  shows no thymic shadow; calcium is normal.
per_100k: 0.3
age: {newborn: 0.25, infant: 1, child: 0.03, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.3
course: [weeks, months]
findings:
  recurrent_infections: 0.95
  failure_to_thrive: 0.85
  chronic_diarrhoea: 0.7
  recurrent_candidiasis: 0.62
  oral_thrush: 0.65
  recurrent_chest_infections: 0.62
  lymphopenia: 0.88
  low_t_cells: 0.95
  low_b_cells: 0.5
  absent_thymic_shadow: 0.78
  absent_lymphoid_tissue: 0.55
  low_igg: 0.82
  low_iga: 0.8
  low_igm: 0.7
  pneumocystis_detected: 0.25
  rash: 0.3
  fever: 0.5
  sibling_early_death: 0.2
  hypocalcaemia: 0.02
  hiv_test: 0.01
settled_by: [Lymphocyte subsets, Genetic testing]
treatments: [immunotherapy, gene_therapy, antibiotics]
