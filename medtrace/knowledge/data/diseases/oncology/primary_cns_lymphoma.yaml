# Model-written; not reviewed by a clinician.
name: Primary CNS lymphoma
synonyms: [Primary central nervous system lymphoma, CNS lymphoma, Primary cerebral lymphoma,
  Central nervous system lymphoma]
icd10cm: C83.390
urgency: urgent
department: oncology
is_a: brain_tumour
summary: >-
  A patient with AIDS and a CD4 count under 50, a transplant recipient or an elderly person has weeks of confusion,
  memory loss, personality change, headache, focal weakness or seizures. MRI shows a solitary periventricular mass with
  homogeneous or irregular ring enhancement that fails to shrink with toxoplasmosis treatment. Spinal fluid contains
  Epstein-Barr virus DNA; biopsy shows perivascular large B cells.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.03, young: 0.45, middle: 0.7, old: 1}
female_share: 0.42
course: [weeks, months]
findings:
  brain_mass: 0.9
  periventricular_mass: 0.5
  ring_enhancing_lesion: 0.35
  hiv_infection: 0.55
  immunosuppression: 0.68
  low_cd4_count: 0.48
  confusion: 0.55
  cognitive_decline: 0.42
  personality_change: 0.3
  headache: 0.5
  hemiparesis: 0.38
  seizure: 0.27
  ebv_test: 0.35
  large_b_cells: 0.25
  b_cell_markers: 0.18
  weight_loss: 0.25
  night_sweats: 0.15
  mass_effect: 0.3
  multiple_brain_lesions: 0.15
settled_by: [Brain MRI with contrast, Stereotactic biopsy, CSF cytology and EBV PCR]
treatments: [chemotherapy, radiotherapy]
