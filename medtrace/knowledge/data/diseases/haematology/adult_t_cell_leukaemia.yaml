# Model-written; not reviewed by a clinician.
name: Adult T-cell leukaemia-lymphoma
synonyms: [Adult T-cell leukemia-lymphoma, Adult T-cell lymphoma, Adult T-cell leukemia, ATLL,
  HTLV-1-associated lymphoma]
icd10cm: C91.50
urgency: urgent
department: haematology
is_a: non_hodgkin_lymphoma
summary: >-
  A middle-aged adult from Japan, the Caribbean or West Africa, or one who has injected drugs, has rapidly spreading
  skin plaques and nodules, generalized lymphadenopathy, hepatosplenomegaly, constipation and confusion. Calcium and LDH
  are high and radiographs show lytic bone lesions. The blood contains CD4 T cells with flower-shaped nuclei, and HTLV-1
  serology is positive.
per_100k: 0.15
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.25, middle: 1, old: 0.8}
female_share: 0.45
course: [weeks, months]
findings:
  htlv_test: 0.95
  flower_cells: 0.7
  hypercalcaemia: 0.68
  lytic_bone_lesion: 0.4
  generalised_lymphadenopathy: 0.7
  rash: 0.55
  skin_plaques: 0.35
  skin_nodule: 0.25
  hepatosplenomegaly: 0.45
  lymphocytosis: 0.7
  raised_ldh: 0.85
  caribbean_exposure: 0.35
  east_asia_exposure: 0.3
  injection_drug_use: 0.12
  weight_loss: 0.4
  fatigue: 0.65
  bone_pain: 0.25
settled_by: [HTLV-1 serology, Blood film and flow cytometry]
treatments: [chemotherapy]
