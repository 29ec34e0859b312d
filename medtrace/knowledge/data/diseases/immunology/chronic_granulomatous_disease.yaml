# Model-written; not reviewed by a clinician.
name: Chronic granulomatous disease
synonyms: [CGD, NADPH oxidase deficiency, Bridges-Good syndrome]
icd10cm: D71.8
urgency: urgent
department: immunology
summary: >-
  A young boy has recurrent skin, perianal and liver abscesses, suppurative lymphadenitis, pneumonia and osteomyelitis
  caused by catalase-positive organisms: Staphylococcus aureus, Serratia, Burkholderia, Nocardia and Aspergillus.
  Biopsies show granulomas. Neutrophil counts and immunoglobulins are normal or high. Dihydrorhodamine flow cytometry
  shows no oxidative burst and nitroblue tetrazolium fails to turn blue.
per_100k: 0.3
age: {newborn: 0.1, infant: 0.9, child: 1, teen: 0.15, young: 0.04, middle: 0, old: 0}
female_share: 0.15
course: [months, years]
findings:
  abnormal_oxidative_burst: 0.96
  recurrent_infections: 0.96
  recurrent_abscesses: 0.78
  recurrent_chest_infections: 0.62
  catalase_positive_infections: 0.48
  staph_aureus: 0.55
  aspergillus_seen: 0.28
  lymphadenopathy: 0.52
  liver_abscess_seen: 0.22
  fever: 0.62
  noncaseating_granuloma: 0.32
  failure_to_thrive: 0.32
  hepatosplenomegaly: 0.25
  leucocytosis: 0.5
  affected_male_relatives: 0.28
  low_igg: 0.02
  neutropenia: 0.02
  delayed_cord_separation: 0.02
  nocardia: 0.07
settled_by: [Dihydrorhodamine flow cytometry]
treatments: [antibiotics, immunotherapy]
