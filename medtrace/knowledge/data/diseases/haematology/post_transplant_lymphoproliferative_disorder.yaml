# Model-written; not reviewed by a clinician.
name: Post-transplant lymphoproliferative disorder
synonyms: [PTLD, Posttransplant lymphoma, Post-transplant lymphoproliferative disease]
icd10cm: D47.Z1
urgency: urgent
department: haematology
summary: >-
  Months to years after an organ or stem cell transplant, a heavily immunosuppressed patient develops fever, night
  sweats, weight loss and enlarged nodes or masses in the gut, lung, brain or graft. LDH and Epstein-Barr viral load are
  high. Biopsy shows a proliferation of CD20-positive B cells containing Epstein-Barr virus.
per_100k: 0.4
age: {newborn: 0, infant: 0.1, child: 0.7, teen: 0.6, young: 0.7, middle: 1, old: 0.7}
female_share: 0.4
course: [weeks, months]
findings:
  organ_transplant: 0.88
  immunosuppression: 0.98
  lymphadenopathy: 0.68
  fever: 0.58
  weight_loss: 0.48
  night_sweats: 0.38
  fatigue: 0.58
  ebv_test: 0.78
  raised_ldh: 0.68
  b_cell_markers: 0.85
  large_b_cells: 0.55
  calcineurin_inhibitor: 0.65
  splenomegaly: 0.25
  abdominal_pain: 0.28
settled_by: [Biopsy with EBV staining, EBV viral load]
treatments: [immunotherapy, chemotherapy]
