# Model-written; not reviewed by a clinician.
name: Tuberculous lymphadenitis
synonyms: [Scrofula, Lymph node tuberculosis, Tuberculous cervical lymphadenitis]
icd10cm: A18.2
urgency: routine
department: infectious_diseases
is_a: tuberculosis
summary: >-
  A young adult from a country where tuberculosis is endemic has a painless neck swelling that has enlarged over weeks
  to months, sometimes with low-grade fever, night sweats and weight loss. The cervical or supraclavicular nodes are
  firm and matted, later fluctuant without warmth, and may drain through a sinus. The tuberculin test is positive, and
  biopsy shows caseating granulomas with acid-fast bacilli.
per_100k: 1
age: {newborn: 0, infant: 0.1, child: 0.5, teen: 0.6, young: 1, middle: 0.5, old: 0.3}
female_share: 0.58
course: [weeks, months]
findings:
  cervical_lymphadenopathy: 0.85
  painless_lymphadenopathy: 0.65
  neck_mass: 0.6
  supraclavicular_lymphadenopathy: 0.2
  fever: 0.4
  night_sweats: 0.3
  weight_loss: 0.35
  sinus_tracts: 0.12
  bubo: 0.15
  positive_tuberculosis_test: 0.9
  immigrant: 0.55
  south_asia_exposure: 0.3
  tuberculosis_exposure: 0.3
  hiv_infection: 0.15
  raised_esr: 0.6
  cough: 0.15
  reed_sternberg_cells: 0.01
settled_by: [Node aspirate or biopsy with mycobacterial culture]
treatments: [antibiotics]
