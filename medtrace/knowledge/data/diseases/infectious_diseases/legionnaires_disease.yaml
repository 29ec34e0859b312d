# Model-written; not reviewed by a clinician.
name: Legionnaires disease
synonyms: [Legionnaires' disease, Legionella pneumonia, Legionellosis, Legionella pneumophila infection,
  Legionella pneumophila pneumonia]
icd10cm: A48.1
urgency: urgent
department: infectious_diseases
is_a: pneumonia
summary: >-
  An older smoker, days after a hotel stay, cruise or exposure to a water system, has high fever, cough and dyspnea with
  watery diarrhea, headache and confusion. The pulse is slow for the fever. Labs show hyponatremia, elevated
  transaminases and microscopic hematuria. X-ray shows patchy consolidation. Sputum has many neutrophils but no
  organisms, and the urinary antigen is positive.
per_100k: 3
age: {newborn: 0.005, infant: 0.002, child: 0.003, teen: 0.01, young: 0.12, middle: 0.7, old: 1}
female_share: 0.32
course: [days]
findings:
  fever: 0.96
  high_fever: 0.7
  cough: 0.8
  dyspnoea: 0.65
  chills: 0.55
  diarrhoea: 0.45
  confusion: 0.38
  headache: 0.38
  myalgia: 0.42
  nausea: 0.28
  relative_bradycardia: 0.35
  hyponatraemia: 0.58
  raised_transaminases: 0.48
  hypophosphataemia: 0.25
  raised_ck: 0.25
  microscopic_haematuria: 0.25
  legionella_test: 0.88
  no_organisms_on_gram_stain: 0.5
  cruise_or_hotel_stay: 0.38
  smoking: 0.6
  known_copd: 0.2
  immunosuppression: 0.2
  crackles: 0.72
  hypoxaemia: 0.55
  cxr.infiltration: 0.85
  cxr.consolidation: 0.6
  leucocytosis: 0.68
  raised_crp: 0.97
  coryza: 0.04
settled_by: [Legionella urinary antigen, Sputum PCR or culture on charcoal yeast agar, Chest X-ray]
treatments: [antibiotics]
