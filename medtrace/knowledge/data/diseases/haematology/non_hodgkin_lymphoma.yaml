# Model-written; not reviewed by a clinician.
name: Non-Hodgkin lymphoma
synonyms: [NHL, B-cell lymphoma, B-cell non-Hodgkin lymphoma, Marginal zone lymphoma, Peripheral T-cell lymphoma,
  Non-Hodgkin's, Large cell lymphoma, T-cell lymphoma]
icd10cm: C85.90
urgency: urgent
department: haematology
is_a: lymphoma
summary: >-
  An older adult, or one with HIV, immunosuppression or autoimmune disease, has painless firm nodes enlarging at several
  noncontiguous sites, with fever, night sweats, weight loss and fatigue. The spleen, bowel or other extranodal sites
  may be involved. LDH is raised and there may be anemia. Excisional biopsy shows effacement of the node by monoclonal
  lymphocytes, usually CD20-positive B cells.
per_100k: 9
age: {newborn: 0, infant: 0.01, child: 0.05, teen: 0.08, young: 0.18, middle: 0.6, old: 1}
female_share: 0.44
course: [weeks, months]
findings:
  lymphadenopathy: 0.88
  painless_lymphadenopathy: 0.75
  generalised_lymphadenopathy: 0.4
  cervical_lymphadenopathy: 0.5
  axillary_lymphadenopathy: 0.3
  inguinal_lymphadenopathy: 0.28
  abdominal_lymphadenopathy: 0.4
  weight_loss: 0.48
  night_sweats: 0.42
  fever: 0.35
  fatigue: 0.6
  splenomegaly: 0.35
  raised_ldh: 0.55
  low_haemoglobin: 0.4
  b_cell_markers: 0.8
  immunosuppression: 0.15
  dx.sjogren_syndrome: 0.04
  abdominal_mass: 0.12
  reed_sternberg_cells: 0.02
  tender_lymphadenopathy: 0.04
settled_by: [Excisional lymph node biopsy, PET-CT]
treatments: [chemotherapy, immunotherapy]
