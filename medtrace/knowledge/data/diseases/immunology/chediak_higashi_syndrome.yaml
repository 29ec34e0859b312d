# Model-written; not reviewed by a clinician.
name: Chédiak-Higashi syndrome
synonyms: [Chediak-Higashi disease, Chediak-Steinbrinck-Higashi syndrome]
icd10cm: E70.330
urgency: urgent
department: immunology
summary: >-
  A young child with pale skin, silvery hair, light eyes, photophobia and nystagmus has recurrent staphylococcal and
  streptococcal infections of the skin and lungs, easy bruising and progressive peripheral neuropathy. There is
  neutropenia, and an accelerated phase brings fever, hepatosplenomegaly and pancytopenia. The smear shows giant
  cytoplasmic granules in neutrophils.
per_100k: 0.06
age: {newborn: 0.1, infant: 0.8, child: 1, teen: 0.1, young: 0.02, middle: 0, old: 0}
female_share: 0.5
course: [months, years]
findings:
  giant_granules: 0.95
  silvery_hair: 0.75
  hypopigmentation: 0.78
  fair_complexion: 0.5
  recurrent_infections: 0.95
  recurrent_abscesses: 0.52
  nystagmus: 0.42
  photophobia: 0.35
  neutropenia: 0.62
  easy_bruising: 0.38
  hepatosplenomegaly: 0.35
  pancytopenia: 0.3
  paraesthesia: 0.25
  staph_aureus: 0.35
  fever: 0.5
  consanguinity: 0.3
  iris_transillumination: 0.4
settled_by: [Blood film, LYST gene test]
treatments: [antibiotics, immunotherapy]
