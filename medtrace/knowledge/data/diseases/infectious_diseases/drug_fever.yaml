# Model-written; not reviewed by a clinician.
name: Drug fever
synonyms: [Drug-induced fever, Medication-induced fever]
icd10cm: R50.2
urgency: urgent
department: infectious_diseases
summary: >-
  One to two weeks after starting a beta-lactam, sulfonamide, anticonvulsant, allopurinol or heparin, often in the
  hospital, a patient has persistent fever yet looks and feels well, with a pulse slow for the temperature. There may be
  a faint maculopapular rash, eosinophilia and mildly raised liver enzymes. Cultures and imaging show no source, and
  fever ends within three days of stopping the drug.
per_100k: 5
age: {newborn: 0.02, infant: 0.1, child: 0.2, teen: 0.3, young: 0.5, middle: 0.8, old: 1}
female_share: 0.5
course: [days, weeks]
findings:
  fever: 0.99
  new_medication: 0.6
  antibiotic: 0.6
  anticonvulsant: 0.15
  allopurinol: 0.05
  heparin: 0.12
  recent_hospital_stay: 0.35
  fever_despite_antibiotics: 0.3
  relative_bradycardia: 0.12
  maculopapular_rash: 0.22
  eosinophilia: 0.25
  raised_transaminases: 0.2
  chills: 0.3
  raised_crp: 0.5
  positive_blood_culture: 0.01
  hypotension: 0.02
  cough: 0.05
settled_by: [Stopping the suspect drug, Cultures to exclude infection]
treatments: [observation]
