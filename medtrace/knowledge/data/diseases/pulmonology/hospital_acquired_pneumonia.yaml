# Model-written; not reviewed by a clinician.
name: Hospital-acquired pneumonia
synonyms: [Ventilator-associated pneumonia, Nosocomial pneumonia, Healthcare-associated pneumonia, VAP]
icd10cm: J18.9
urgency: urgent
department: pulmonology
is_a: pneumonia
summary: >-
  More than two days after admission or intubation, a patient develops new fever, thick purulent sputum or tracheal
  secretions and a rising oxygen requirement. There are crackles and leukocytosis. Chest x-ray shows a new or
  progressive infiltrate. Cultures of the lower airway grow Pseudomonas, methicillin-resistant Staphylococcus aureus,
  Klebsiella or other gram-negative rods.
per_100k: 70
age: {newborn: 0.1, infant: 0.05, child: 0.02, teen: 0.03, young: 0.1, middle: 0.35, old: 1}
female_share: 0.4
course: [days]
findings:
  in_hospital_onset: 0.8
  ventilated: 0.5
  intensive_care_stay: 0.45
  recent_surgery: 0.38
  fever: 0.85
  purulent_tracheal_secretions: 0.42
  purulent_sputum: 0.5
  cough: 0.5
  hypoxaemia: 0.78
  tachypnoea: 0.68
  tachycardia: 0.68
  crackles: 0.7
  leucocytosis: 0.82
  raised_crp: 0.92
  cxr.infiltration: 0.92
  lobar_opacity: 0.55
  cxr.consolidation: 0.58
  pseudomonas: 0.22
  staph_aureus: 0.25
  klebsiella: 0.12
  gram_negative_rods: 0.5
  confusion: 0.25
  hypotension: 0.2
settled_by: [Chest X-ray, Lower respiratory tract culture]
treatments: [antibiotics, supportive]
