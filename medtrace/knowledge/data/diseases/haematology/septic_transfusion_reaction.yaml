# Model-written; not reviewed by a clinician.
name: Septic transfusion reaction
synonyms: [Transfusion-transmitted bacterial infection, Transfusion-related bacterial contamination,
  Transfusion-associated sepsis, Bacterial contamination of blood products]
icd10cm: T80.22XA
urgency: emergency
department: haematology
summary: >-
  During or within hours of a transfusion, usually of platelets, a patient develops high fever, rigors, vomiting,
  tachycardia and hypotension progressing to shock. Urine and plasma are normal in color and the direct antiglobulin
  test is negative. Lactate is raised, and cultures of the patient's blood and the bag grow the same organism.
per_100k: 0.2
age: {newborn: 0.05, infant: 0.05, child: 0.2, teen: 0.3, young: 0.6, middle: 0.9, old: 1}
female_share: 0.5
course: [hours]
findings:
  blood_transfusion: 0.99
  during_transfusion: 0.85
  fever: 0.96
  high_fever: 0.72
  chills: 0.85
  hypotension: 0.75
  tachycardia: 0.9
  positive_blood_culture: 0.85
  vomiting: 0.35
  raised_lactate: 0.6
  leucocytosis: 0.5
  direct_coombs: 0.02
  dark_urine: 0.04
  urticaria: 0.02
settled_by: [Cultures of patient and blood bag]
treatments: [antibiotics, supportive]
