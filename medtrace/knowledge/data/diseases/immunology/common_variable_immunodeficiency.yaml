# Model-written; not reviewed by a clinician.
name: Common variable immunodeficiency
synonyms: [CVID, Common variable immune deficiency, Common variable hypogammaglobulinemia,
  Acquired hypogammaglobulinemia]
icd10cm: D83.9
urgency: routine
department: immunology
summary: >-
  A teenager or young adult has years of recurrent sinusitis, otitis and pneumonia leading to bronchiectasis, with
  chronic diarrhea or giardiasis, and sometimes autoimmune cytopenias, enlarged nodes and spleen, or lymphoma. IgG is
  markedly low with low IgA or IgM, and antibody responses to vaccines are poor. B-cell and T-cell numbers are normal.
per_100k: 1.2
age: {newborn: 0, infant: 0, child: 0.35, teen: 0.7, young: 1, middle: 0.45, old: 0.12}
female_share: 0.54
course: [months, years]
findings:
  recurrent_infections: 0.96
  recurrent_sinopulmonary_infections: 0.85
  recurrent_chest_infections: 0.75
  low_igg: 0.97
  low_iga: 0.85
  low_igm: 0.62
  poor_vaccine_response: 0.85
  chronic_diarrhoea: 0.35
  giardia_test: 0.18
  known_bronchiectasis: 0.25
  productive_cough: 0.45
  splenomegaly: 0.25
  lymphadenopathy: 0.25
  known_autoimmune_disease: 0.25
  weight_loss: 0.2
  low_b_cells: 0.1
  absent_lymphoid_tissue: 0.03
  hepatomegaly: 0.12
settled_by: [Serum immunoglobulins, Vaccine antibody responses]
treatments: [immunotherapy, antibiotics]
