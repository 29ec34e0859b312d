# Model-written; not reviewed by a clinician.
name: Miliary tuberculosis
synonyms: [Disseminated tuberculosis, Disseminated TB, Miliary TB]
icd10cm: A19.9
urgency: urgent
department: infectious_diseases
is_a: tuberculosis
summary: >-
  An immigrant, elderly or immunosuppressed patient, often with HIV or on a TNF inhibitor, has weeks of fever, night
  sweats, anorexia, weight loss and dry cough. There may be hepatosplenomegaly, lymphadenopathy, headache and choroidal
  tubercles. Labs show anemia or pancytopenia, hyponatremia and raised alkaline phosphatase. Chest imaging shows
  innumerable millet-sized nodules throughout both lungs; liver or marrow biopsy shows caseating granulomas with
  acid-fast bacilli.
per_100k: 0.5
age: {newborn: 0.05, infant: 0.6, child: 0.3, teen: 0.3, young: 0.8, middle: 0.8, old: 1}
female_share: 0.42
course: [weeks, months]
findings:
  fever: 0.92
  prolonged_fever: 0.4
  night_sweats: 0.65
  weight_loss: 0.8
  appetite_loss: 0.6
  fatigue: 0.7
  cough: 0.6
  dyspnoea: 0.4
  miliary_pattern: 0.85
  positive_tuberculosis_test: 0.7
  hepatomegaly: 0.35
  splenomegaly: 0.25
  lymphadenopathy: 0.35
  low_haemoglobin: 0.6
  pancytopenia: 0.15
  hyponatraemia: 0.4
  raised_alp: 0.4
  hiv_infection: 0.3
  tnf_inhibitor: 0.08
  immigrant: 0.4
  tuberculosis_exposure: 0.35
  headache: 0.2
settled_by: [Chest CT, "Mycobacterial culture and PCR of sputum, marrow or liver"]
treatments: [antibiotics]
