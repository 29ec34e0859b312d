# Model-written; not reviewed by a clinician.
name: Selective IgA deficiency
synonyms: [IgA deficiency, Isolated IgA deficiency, Selective immunoglobulin A deficiency]
icd10cm: D80.2
urgency: routine
department: immunology
summary: >-
  A normally grown child or young adult has recurrent sinus, ear and chest infections and bouts of diarrhea from
  Giardia, often with asthma, eczema, celiac disease or another autoimmune disorder. Some come to light through
  anaphylaxis during a blood transfusion. Serum IgA is nearly undetectable while IgG, IgM and lymphocyte counts are
  normal.
per_100k: 4
age: {newborn: 0, infant: 0.1, child: 1, teen: 0.9, young: 0.8, middle: 0.3, old: 0.1}
female_share: 0.5
course: [months, years]
findings:
  low_iga: 0.99
  recurrent_sinopulmonary_infections: 0.65
  recurrent_infections: 0.75
  recurrent_chest_infections: 0.35
  chronic_diarrhoea: 0.32
  giardia_test: 0.2
  atopy: 0.38
  known_asthma: 0.22
  dx.coeliac_disease: 0.12
  known_autoimmune_disease: 0.2
  transfusion_reaction_history: 0.2
  blood_transfusion: 0.25
  low_igg: 0.03
  low_igm: 0.02
  failure_to_thrive: 0.04
settled_by: [Serum immunoglobulins]
treatments: [observation, antibiotics]
