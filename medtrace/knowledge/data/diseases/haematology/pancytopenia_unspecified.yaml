# Model-written; not reviewed by a clinician.
name: Pancytopenia
icd10cm: D61.818
urgency: urgent
department: haematology
term: pancytopenia
summary: >-
  Red cells, white cells and platelets are all low, with fatigue, infections or bruising, after chemotherapy or from a
  cause that the marrow must show.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.48
course: [weeks, months]
findings:
  pancytopenia: 0.97
  low_haemoglobin: 0.97
  thrombocytopenia: 0.97
  leucopenia: 0.95
  fatigue: 0.7
  easy_bruising: 0.35
  chemotherapy: 0.3
  blasts: 0.02
settled_by: [Blood film, Bone marrow biopsy]
treatments: [supportive]
