# Model-written; not reviewed by a clinician.
name: Hodgkin lymphoma
synonyms: [Hodgkin disease, Classical Hodgkin lymphoma, Nodular sclerosis Hodgkin lymphoma, Mixed cellularity Hodgkin
  lymphoma, Lymphocyte-rich Hodgkin lymphoma, Lymphocyte-depleted Hodgkin lymphoma, Nodular lymphocyte-predominant
  Hodgkin lymphoma, Mixed cellularity classical Hodgkin lymphoma, Lymphocyte-rich classical Hodgkin lymphoma, Hodgkin's]
icd10cm: C81.90
urgency: urgent
department: haematology
is_a: lymphoma
summary: >-
  A young adult has painless, rubbery, enlarging cervical or supraclavicular nodes for weeks to months, with cyclical
  fever, drenching night sweats, weight loss and itching; the nodes may ache after alcohol. Chest imaging shows
  mediastinal adenopathy. Node biopsy shows large binucleate Reed-Sternberg cells with owl-eye nucleoli, positive for
  CD15 and CD30, among lymphocytes, eosinophils and bands of fibrosis.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.12, teen: 0.7, young: 1, middle: 0.4, old: 0.5}
female_share: 0.45
course: [weeks, months]
findings:
  lymphadenopathy: 0.95
  painless_lymphadenopathy: 0.82
  cervical_lymphadenopathy: 0.72
  supraclavicular_lymphadenopathy: 0.38
  axillary_lymphadenopathy: 0.2
  neck_mass: 0.35
  reed_sternberg_cells: 0.96
  night_sweats: 0.52
  fever: 0.45
  weight_loss: 0.5
  itching: 0.28
  fatigue: 0.52
  hilar_lymphadenopathy: 0.45
  mediastinal_mass: 0.4
  alcohol_induced_node_pain: 0.07
  cough: 0.22
  splenomegaly: 0.22
  raised_esr: 0.6
  low_haemoglobin: 0.35
  eosinophilia: 0.15
  tender_lymphadenopathy: 0.04
  periodic_fever: 0.06
  hepatomegaly: 0.08
settled_by: [Excisional lymph node biopsy, PET-CT]
treatments: [chemotherapy, radiotherapy]
