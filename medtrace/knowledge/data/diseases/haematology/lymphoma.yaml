# Model-written; not reviewed by a clinician.
name: Lymphoma
synonyms: [Malignant lymphoma]
icd10cm: C85.90
urgency: urgent
department: haematology
implies: cancer
summary: >-
  Painless, rubbery lymph nodes enlarge over weeks, with fatigue, fever, night sweats or weight loss. CT shows nodal
  masses or a large spleen, and a biopsy gives the type.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.45
course: [weeks, months]
findings:
  lymphadenopathy: 0.85
  fatigue: 0.5
  weight_loss: 0.35
  night_sweats: 0.32
  fever: 0.28
  splenomegaly: 0.28
  raised_ldh: 0.45
  low_haemoglobin: 0.32
  itching: 0.12
settled_by: [Excisional node biopsy, PET-CT]
treatments: [chemotherapy, immunotherapy, radiotherapy]
