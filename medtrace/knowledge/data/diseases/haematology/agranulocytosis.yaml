# Model-written; not reviewed by a clinician.
name: Drug-induced agranulocytosis
synonyms: [Agranulocytosis, Drug-induced neutropenia, Clozapine-induced agranulocytosis,
  Methimazole-induced agranulocytosis]
icd10cm: D70.2
urgency: emergency
department: haematology
summary: >-
  Within weeks to months of starting methimazole, propylthiouracil, clozapine, carbamazepine, sulfasalazine or dapsone,
  an adult has abrupt fever, chills, severe sore throat and painful mouth ulcers. The white count is low and neutrophils
  are below 500, while hemoglobin and platelets are normal. The marrow shows few granulocyte precursors.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.2, young: 0.8, middle: 1, old: 1}
female_share: 0.65
course: [days]
findings:
  neutropenia: 0.99
  severe_neutropenia: 0.9
  leucopenia: 0.95
  fever: 0.88
  sore_throat: 0.65
  oral_ulcers: 0.4
  chills: 0.4
  malaise: 0.5
  antithyroid_drug: 0.38
  clozapine: 0.3
  carbamazepine: 0.08
  sulfonamide: 0.1
  new_medication: 0.5
  pharyngeal_erythema: 0.45
  thrombocytopenia: 0.06
  blasts: 0.01
  chemotherapy: 0.02
settled_by: [White cell count with differential]
treatments: [antibiotics, supportive]
