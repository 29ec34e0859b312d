# Model-written; not reviewed by a clinician.
name: Hyper-IgE syndrome
synonyms: [Job syndrome, Hyperimmunoglobulin E syndrome, Autosomal dominant hyper-IgE syndrome, STAT3 deficiency,
  Buckley syndrome]
icd10cm: D82.4
urgency: routine
department: immunology
summary: >-
  A child with eczema since early infancy has recurrent staphylococcal skin abscesses that lack warmth and redness,
  pneumonias that leave air cysts, and candidiasis. The face is coarse with a broad nose and prominent forehead, baby
  teeth are retained in a double row, and bones break after minor trauma. IgE is extremely high with eosinophilia; other
  immunoglobulins are normal.
per_100k: 0.12
age: {newborn: 0.1, infant: 0.6, child: 1, teen: 0.4, young: 0.1, middle: 0.01, old: 0}
female_share: 0.5
course: [months, years]
findings:
  raised_ige: 0.98
  eosinophilia: 0.88
  eczematous_rash: 0.92
  recurrent_abscesses: 0.88
  cold_abscesses: 0.6
  staph_aureus: 0.62
  coarse_facies: 0.62
  retained_primary_teeth: 0.55
  recurrent_chest_infections: 0.65
  fragility_fracture: 0.32
  scoliosis: 0.25
  recurrent_candidiasis: 0.35
  frontal_bossing: 0.25
  lung_cysts: 0.22
  thrombocytopenia: 0.02
settled_by: [Serum IgE and eosinophil count, STAT3 gene test]
treatments: [antibiotics, supportive]
