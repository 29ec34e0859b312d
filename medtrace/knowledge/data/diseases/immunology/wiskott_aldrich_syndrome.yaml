# Model-written; not reviewed by a clinician.
name: Wiskott-Aldrich syndrome
synonyms: [Eczema-thrombocytopenia-immunodeficiency syndrome, Aldrich syndrome]
icd10cm: D82.0
urgency: urgent
department: immunology
summary: >-
  An infant or young boy has eczema, petechiae, bruising, bloody diarrhea or prolonged bleeding after circumcision, and
  recurrent otitis and pneumonia with encapsulated bacteria. Male relatives on the mother's side may be affected.
  Platelets are few and unusually small. IgM is low, IgG is normal or low, and IgA and IgE are high.
per_100k: 0.15
age: {newborn: 0.2, infant: 1, child: 0.6, teen: 0.04, young: 0, middle: 0, old: 0}
female_share: 0.01
course: [months]
findings:
  thrombocytopenia: 0.98
  small_platelets: 0.8
  eczematous_rash: 0.85
  recurrent_infections: 0.88
  recurrent_sinopulmonary_infections: 0.65
  petechiae: 0.72
  easy_bruising: 0.5
  bloody_diarrhoea: 0.28
  epistaxis: 0.25
  prolonged_bleeding: 0.28
  low_igm: 0.65
  raised_iga: 0.6
  raised_ige: 0.65
  affected_male_relatives: 0.35
  failure_to_thrive: 0.25
  giant_platelets: 0.01
  splenomegaly: 0.12
settled_by: [Platelet count and volume, WAS gene test]
treatments: [immunotherapy, supportive, gene_therapy]
