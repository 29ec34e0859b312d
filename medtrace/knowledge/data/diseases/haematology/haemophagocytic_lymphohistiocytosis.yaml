# Model-written; not reviewed by a clinician.
name: Haemophagocytic lymphohistiocytosis
synonyms: [Hemophagocytic lymphohistiocytosis, HLH, Hemophagocytic syndrome, Macrophage activation syndrome]
icd10cm: D76.1
urgency: emergency
department: haematology
summary: >-
  An infant, or an older patient with Epstein-Barr infection, lymphoma or Still disease, is gravely ill with unremitting
  high fever, hepatosplenomegaly, jaundice, rash and confusion. There are cytopenias, extremely high ferritin, high
  triglycerides, low fibrinogen, raised transaminases and high soluble IL-2 receptor. The marrow shows macrophages
  engulfing blood cells.
per_100k: 0.4
age: {newborn: 0.5, infant: 1, child: 0.5, teen: 0.3, young: 0.3, middle: 0.3, old: 0.3}
female_share: 0.46
course: [days, weeks]
findings:
  fever: 0.98
  prolonged_fever: 0.7
  splenomegaly: 0.85
  hepatosplenomegaly: 0.68
  pancytopenia: 0.7
  thrombocytopenia: 0.9
  low_haemoglobin: 0.88
  marked_ferritin: 0.95
  hypertriglyceridaemia: 0.75
  low_fibrinogen: 0.65
  haemophagocytosis: 0.85
  raised_transaminases: 0.8
  raised_ldh: 0.85
  jaundice: 0.3
  lymphadenopathy: 0.38
  rash: 0.25
  confusion: 0.25
  ebv_test: 0.3
  neutropenia: 0.6
  hepatomegaly: 0.65
  seizure: 0.14
  low_albumin: 0.7
settled_by: ["Ferritin, triglycerides and fibrinogen", Bone marrow examination, Soluble IL-2 receptor]
treatments: [chemotherapy, immunotherapy]
