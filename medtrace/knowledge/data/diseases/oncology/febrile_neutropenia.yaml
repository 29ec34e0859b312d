# Model-written; not reviewed by a clinician.
name: Febrile neutropenia
synonyms: [Neutropenic fever, Neutropenic sepsis, Chemotherapy-induced febrile neutropenia]
icd10cm: D70.9
urgency: emergency
department: oncology
summary: >-
  Seven to fourteen days after chemotherapy, a patient with leukemia, lymphoma or a solid tumor develops fever and
  chills with malaise and tachycardia. There may be mouth ulcers or a central line, but localizing signs and pus are
  scant. The absolute neutrophil count is below 500, often with anemia and thrombocytopenia. Blood cultures may grow
  Pseudomonas or other bacteria.
per_100k: 25
age: {newborn: 0.01, infant: 0.08, child: 0.3, teen: 0.25, young: 0.35, middle: 0.9, old: 1}
female_share: 0.52
course: [hours, days]
findings:
  fever: 0.99
  neutropenia: 0.98
  severe_neutropenia: 0.88
  leucopenia: 0.92
  chemotherapy: 0.92
  cancer: 0.92
  chills: 0.5
  tachycardia: 0.65
  fatigue: 0.55
  oral_ulcers: 0.3
  vascular_catheter: 0.4
  thrombocytopenia: 0.55
  low_haemoglobin: 0.65
  positive_blood_culture: 0.25
  hypotension: 0.15
  raised_crp: 0.8
settled_by: [Neutrophil count, Blood cultures]
treatments: [antibiotics, supportive]
