# Model-written; not reviewed by a clinician.
name: Diffuse large B-cell lymphoma
synonyms: [DLBCL, Large B-cell lymphoma, Diffuse large cell lymphoma]
icd10cm: C83.30
urgency: urgent
department: haematology
is_a: non_hodgkin_lymphoma
summary: >-
  An older or immunosuppressed adult has a rapidly enlarging painless mass of nodes in the neck or abdomen, or an
  extranodal mass in the stomach, tonsil, testis or thyroid, often with fever, night sweats and weight loss. LDH is
  high. Biopsy shows diffuse sheets of large atypical lymphoid cells with prominent nucleoli that express CD20, with a
  high proliferation index.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.06, young: 0.15, middle: 0.55, old: 1}
female_share: 0.45
course: [weeks, months]
findings:
  large_b_cells: 0.93
  b_cell_markers: 0.95
  lymphadenopathy: 0.8
  painless_lymphadenopathy: 0.68
  cervical_lymphadenopathy: 0.45
  abdominal_lymphadenopathy: 0.42
  rapidly_growing_neck_mass: 0.22
  abdominal_mass: 0.18
  weight_loss: 0.45
  night_sweats: 0.4
  fever: 0.35
  fatigue: 0.55
  raised_ldh: 0.68
  low_haemoglobin: 0.38
  splenomegaly: 0.22
  hiv_infection: 0.08
  reed_sternberg_cells: 0.02
settled_by: [Excisional biopsy with immunohistochemistry, PET-CT]
treatments: [chemotherapy, immunotherapy]
