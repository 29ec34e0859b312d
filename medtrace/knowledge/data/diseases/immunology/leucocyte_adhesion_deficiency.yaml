# Model-written; not reviewed by a clinician.
name: Leucocyte adhesion deficiency
synonyms: [Leukocyte adhesion deficiency, Leukocyte adhesion deficiency type 1, LAD-1, CD18 deficiency,
  Leukocyte adhesion defect, Leukocyte adhesion deficiency 1]
icd10cm: D71.1
urgency: urgent
department: immunology
summary: >-
  An infant whose umbilical cord separated after more than three weeks, often with omphalitis, has recurrent bacterial
  infections of the skin and mucosa that form no pus, poorly healing ulcers and later severe gingivitis and
  periodontitis. The neutrophil count is very high even between infections, yet biopsies of infected tissue lack
  neutrophils. Flow cytometry shows absent CD18.
per_100k: 0.08
age: {newborn: 0.8, infant: 1, child: 0.3, teen: 0.02, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [weeks, months]
findings:
  delayed_cord_separation: 0.85
  recurrent_infections: 0.92
  cold_abscesses: 0.62
  marked_leucocytosis: 0.88
  neutrophilia: 0.92
  absent_cd18: 0.92
  skin_ulcer: 0.35
  non_healing_lesion: 0.42
  fever: 0.55
  poor_dentition: 0.22
  skin_erythema: 0.4
  consanguinity: 0.25
  neutropenia: 0.01
  abnormal_oxidative_burst: 0.02
settled_by: [Flow cytometry for CD18, Neutrophil count]
treatments: [antibiotics, immunotherapy]
